#pragma once

#include <span>

#include "core/model/pass.h"
#include "core/training/kernels/backward.h"
#include "core/training/loss.h"

namespace inkling {

/// Runs examples forwards and backwards, without allocating. Each thread needs its own.
class Backpropagation {
 public:
  /// The model must outlive it.
  Backpropagation(const Model& model, LossWeights weights, InstructionSet set = chosen_instruction_set());

  /// Adds the loss's gradient by each weight to `gradient`. A hinted pass is told the example's label.
  Loss add(const Example& example, bool hinted, std::span<float> gradient);

 private:
  const Model* model_;
  LossWeights weights_;
  Pass pass_;
  BackwardKernels kernels_;
  Prediction prediction_;
  ActivationGradients gradients_;
};

}  // namespace inkling
