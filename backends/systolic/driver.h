// The host's side of a pass: it turns queries into programs' inputs, and their outputs into predictions.
#pragma once

#include <memory>
#include <span>

#include "backends/backend.h"
#include "core/compiler/programs.h"
#include "core/model/pass.h"
#include "core/tpu/device.h"

namespace inkling::tpu {

/// The input of an attention program. Adds the values that Q8.8 cannot hold to `saturations`.
Bytes encode_tokens(const Activation& tokens, int& saturations);

/// What a chip's times are modelled from.
struct ChipSpeed {
  int baud = BackendOptions{}.baud;
  int megahertz = ChipTiming{}.megahertz;
};

class Driver {
 public:
  /// Compiles the model. Throws Error if it does not fit.
  Driver(std::shared_ptr<const Model> model, Offload offload);

  /// What the device must hold.
  const std::shared_ptr<const Image>& image() const { return image_; }

  /// Runs the queries, in as few batches as it can. The device must hold image().
  Timing predict(Device& device, ChipSpeed speed, std::span<const Query> queries,
                 std::span<Prediction> predictions);

 private:
  void run_whole(Device& device, bool hinted, bool brief, std::span<const Query> queries,
                 std::span<Prediction> predictions);
  void run_attention(Device& device, int layer, const Activation& input, Activation& projected);
  std::vector<Run> run(Device& device, const Program& program, std::span<const Bytes> inputs);

  std::shared_ptr<const Model> model_;
  Offload offload_;
  std::shared_ptr<const Image> image_;
  Pass pass_;  // The host's share when only attention is offloaded.
  bool warned_ = false;

  // Of the latest call.
  ChipTiming chip_;
  Microseconds in_device_{};
};

}  // namespace inkling::tpu
