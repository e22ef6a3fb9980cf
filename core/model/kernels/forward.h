#pragma once

#include "core/model/activations.h"

namespace inkling {

/// The tables of `ink * embedding + pen * pen_embedding + position + label_table[1 + hint]`, each row-major
/// and 64 wide.
struct Embedding {
  const float* embedding;
  const float* pen_embedding;
  const float* position;
  const float* label_table;
};

/// The stages of a pass, in order, as built for one instruction set.
struct ForwardKernels {
  void (*read_ink)(const Grid&, Activation& ink);
  void (*embed)(Embedding, const Query&, const Activation& ink, Activation& embedded);
  /// To queries, keys and values.
  void (*project)(const Model&, int layer, Activations&);
  void (*attend)(const Model&, int layer, Activations&);
  /// With the norms before and after it.
  void (*feed_forward)(const Model&, int layer, Activations&);
  void (*predict_cells)(const Model&, Activations&, Prediction&);
  void (*name)(const Model&, Activations&, Prediction&);
};

}  // namespace inkling
