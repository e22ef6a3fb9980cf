#include "core/compiler/compiler.h"

#include "core/compiler/scheduler.h"
#include "core/error.h"
#include "core/tpu/assembler.h"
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

Image compile(const Model& model, Offload offload) {
  Image image = self_test_image();
  Quantiser quantiser(model, image.weights);
  std::vector<Schedule> schedules;
  schedules.reserve(model.config().layers + 2);
  for (int layer = 0; layer < model.config().layers; ++layer) {
    schedules.push_back(schedule_attention(model, quantiser, layer));
  }
  if (offload == Offload::kModel) {
    require_room("activations", activation_words(model.config()), kActivationWords);
    for (const PassKind pass : {PassKind::kNaming, PassKind::kHinted}) {
      schedules.push_back(schedule_pass(model, quantiser, pass));
    }
  }
  require_room("weights", std::ssize(image.weights), kWeightWords);

  for (const Schedule& schedule : schedules) {
    Assembler assembler(image);
    for (const auto& [instruction, note] : schedule.lines) assembler.append(instruction, note);
    assembler.finish(schedule.name, schedule.input_bytes, schedule.output_values, schedule.bytes,
                     schedule.macs);
  }
  require_room("programs", std::ssize(image.code), kProgramWords);
  return image;
}

}  // namespace inkling::tpu
