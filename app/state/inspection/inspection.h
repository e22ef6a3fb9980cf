// All that the inspector shows of one drawing's naming pass.
#pragma once

#include "app/state/comparison/agreement.h"
#include "app/state/inspection/cell_sum.h"
#include "backends/systolic/driver.h"
#include "core/compiler/attention_maps.h"
#include "core/compiler/precision.h"

namespace inkling {

struct Inspection {
  std::shared_ptr<const Model> model;
  Grid ink;

  /// The programs that the TPU ran: one for the whole model, or one for each layer's attention.
  std::vector<tpu::Recording> recordings;
  std::vector<tpu::AttentionMap> attention;
  std::string refusal;  ///< Why there are none, if the model does not fit the TPU.

  /// From the float pass.
  Activations activations;
  /// Against it, for each of estimate::kPrecisions.
  std::vector<Difference> narrow_weights;
};

/// Compiles and rounds the model once, for any number of drawings. Use it from one thread at a time.
class Examiner {
 public:
  Examiner(std::shared_ptr<const Model> model, Offload offload);

  Inspection inspect(const Grid& ink);

 private:
  std::shared_ptr<const Model> model_;
  std::vector<Model> narrow_models_;
  std::unique_ptr<tpu::Driver> driver_;
  std::string refusal_;
};

}  // namespace inkling
