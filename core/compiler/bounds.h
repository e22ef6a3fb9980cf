// How large each activation can become, for any grid and any hint.
//
// The bounds are proved from the weights, not sampled from drawings. So formats that hold them never
// saturate, and compiling needs no data. They cost a few bits more than sampled ones would.
#pragma once

#include <vector>

#include "core/compiler/matrix.h"

namespace inkling::tpu {

/// Magnitudes that no element passes.
struct LayerBounds {
  double query = 0, key = 0, value = 0;
  double scores = 0;
  double projected = 0;
  double attention_sum = 0, attention_norm = 0;
  double hidden = 0;
  double contracted = 0;
  double feed_forward_sum = 0, feed_forward_norm = 0;
};

struct Bounds {
  double embedded = 0;  ///< Holds before and after the position and the hint are added.
  std::vector<LayerBounds> layers;
};

/// The query weights with softmax's scale folded in: 1 / sqrt(head width), and log2(e) for a table of 2^x.
Matrix scaled_query(const Model& model, int layer);

Bounds bound_activations(const Model& model);

}  // namespace inkling::tpu
