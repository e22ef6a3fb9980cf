#pragma once

#include "core/model/activations.h"
#include "core/training/loss.h"

namespace inkling {

/// The loss's gradient by the activations of the same names. One set serves all layers in turn.
struct ActivationGradients {
  explicit ActivationGradients(const Config& config) : hidden(config.hidden) {}

  OutputGradients outputs;
  Activation x;  ///< By the residual stream, at the point that the backward pass has reached.
  Activation hidden, mixed, query, key, value;
};

struct BackwardKernels {
  /// From `d.outputs`, adds to `gradient`, which is laid out as the model's weights.
  void (*backward)(const Model&, const Query&, const Activations&, ActivationGradients& d, float* gradient);
};

}  // namespace inkling
