#include "core/training/gradient.h"

namespace inkling {

Backpropagation::Backpropagation(const Model& model, LossWeights weights, InstructionSet set)
    : model_(&model),
      weights_(weights),
      pass_(model, set),
      kernels_(kernels_for<BackwardKernels>(set)),
      gradients_(model.config()) {}

Loss Backpropagation::add(const Example& example, bool hinted, std::span<float> gradient) {
  const Query query{example.ink, hinted ? std::optional(example.label) : std::nullopt, example.pen};
  pass_.run(query, prediction_);
  Loss loss = cell_loss(prediction_, example, gradients_.outputs);
  loss = loss + line_loss(prediction_, example, weights_.line, gradients_.outputs);
  if (!hinted) {
    const int labels = static_cast<int>(model_->labels().size());
    loss = loss + naming_loss(prediction_, example, labels, weights_, gradients_.outputs);
  }
  kernels_.backward(*model_, query, pass_.activations(), gradients_, gradient.data());
  return loss;
}

}  // namespace inkling
