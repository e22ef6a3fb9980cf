// The TPU stores a model's matrices in 8 bits. Training ends by rounding them in the same way, so that the
// CPU and the TPU run one network. What is added and not multiplied (the positions and the biases) keeps 16
// bits there, as do the gains, and is not rounded.
#pragma once

#include <cstdint>
#include <vector>

#include "core/model/model.h"

namespace inkling {

/// Row-major. A weight is `value / 2^fraction`, so that the TPU scales a product with a shift.
struct Int8Matrix {
  std::vector<std::int8_t> values;  ///< From -127 to 127.
  int fraction = 0;                 ///< Negative, for weights beyond 127.
};

inline constexpr int kFinestFraction = 16;

/// Softmax's 1 / sqrt(head width), times log2(e) because the TPU's table holds 2^x. The TPU has no step for
/// it: it is multiplied into the query matrices.
double query_scale(const Config& config);

/// With the finest fraction that holds the largest weight. A query matrix comes with query_scale() in it.
/// No value passes `largest`, which can stand for a narrower number.
Int8Matrix to_int8(const Model& model, Tensor matrix, int largest = INT8_MAX);

/// Gives every matrix but the positions the weights that to_int8() stands for. Doing it again changes
/// nothing.
void round_matrices(Model& model, int largest = INT8_MAX);

}  // namespace inkling
