#include "core/compiler/compiler.h"

#include "core/compiler/scheduler.h"
#include "core/error.h"
#include "core/tpu/self_test.h"

namespace inkling::tpu {
namespace {

void require_room(const std::string& what, std::ptrdiff_t needed, int room) {
  if (needed <= room) return;
  const auto bytes = [](std::ptrdiff_t words) {
    return std::to_string(words * std::ptrdiff_t{sizeof(Word)});
  };
  throw Error("This model does not fit the TPU: its " + what + " take " + bytes(needed) +
              " bytes, and there is room for " + bytes(room) + ". The CPU backend can run it.");
}

}  // namespace

Image compile(const Model& model) {
  require_room("activations", activation_words(model.config()), kActivationWords);
  Image image = self_test_image();
  const QuantisedModel quantised = quantise(model, image.weights);
  require_room("weights", std::ssize(image.weights), kWeightWords);
  schedule(model, quantised, image);
  require_room("programs", std::ssize(image.code), kProgramWords);
  return image;
}

}  // namespace inkling::tpu
