// What training minimises, for one pass.
#pragma once

#include <array>

#include "core/model/activations.h"
#include "core/shapes/sampler.h"

namespace inkling {

/// Beside the cells' loss, whose weight is 1. All but `line` count in naming passes only.
struct LossWeights {
  float line = 45;
  float label = 11;
  float finished = 10;
  float centring = 0.01F;  ///< Of the squared log of the softmax's sum. It keeps scores in the TPU's range.
};

/// The loss's parts, each with its weight. Cross-entropies are in nats.
struct Loss {
  double cells = 0;  ///< Summed over the cells that are not inked.
  double line = 0;
  double label = 0;
  double finished = 0;
  double centring = 0;

  double total() const { return cells + line + label + finished + centring; }
  friend Loss operator+(const Loss& a, const Loss& b) {
    return {a.cells + b.cells, a.line + b.line, a.label + b.label, a.finished + b.finished,
            a.centring + b.centring};
  }
  friend Loss operator*(const Loss& a, double scale) {
    return {a.cells * scale, a.line * scale, a.label * scale, a.finished * scale, a.centring * scale};
  }
};

/// The loss's gradient by each of the network's outputs.
struct OutputGradients {
  Activation logits{kSide};
  std::array<float, 1 + kMaxLabels> scores{};  ///< By row of the label table.
};

/// Writes `gradients.logits`.
Loss cell_loss(const Prediction& prediction, const Example& example, OutputGradients& gradients);

/// How far the thresholded cells are from a thin line along the missing ones. Adds to `gradients.logits`.
Loss line_loss(const Prediction& prediction, const Example& example, float weight,
               OutputGradients& gradients);

/// Writes `gradients.scores`.
Loss naming_loss(const Prediction& prediction, const Example& example, int labels, const LossWeights& weights,
                 OutputGradients& gradients);

}  // namespace inkling
