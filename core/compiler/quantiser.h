// Chooses a format for every tensor, and lays the weights out as the machine reads them.
#pragma once

#include <vector>

#include "core/model/model.h"
#include "core/tpu/number.h"

namespace inkling::tpu {

/// A matrix in the weights' memory: a tile for each eight columns, and in a tile a word for each row.
struct Weights {
  int address = 0;
  int depth = 0;  ///< Words in a tile.
  int tiles = 0;
  bool bias = false;  ///< Each tile's first word is the bias.
  Format format{};

  Weights part(int first_tile, int count) const {
    return {address + first_tile * depth, depth, count, bias, format};
  }
};

/// A block's update, its residual sum and the norm after it.
struct QuantisedNorm {
  Format update, sum, result;
  Weights weights;  ///< A word for each feature: its gain in lane 0 and its bias in lane 1.
};

struct QuantisedLayer {
  Weights query, key, value, projection, expand, contract;
  Format queries, keys, values, scores, hidden;
  QuantisedNorm attention_norm, feed_forward_norm;
};

struct QuantisedModel {
  Weights embedding, position, output, label_table;
  Format embedded;
  std::vector<QuantisedLayer> layers;
};

/// Appends the weights to `words`. Throws Error for weights or activations that 16 bits cannot hold.
QuantisedModel quantise(const Model& model, std::vector<Word>& words);

}  // namespace inkling::tpu
