// Cuts a product into pieces that fit the TPU's memories, runs them, and adds up what they give.
#pragma once

#include <optional>

#include "core/tpu/dense_matrix.h"
#include "core/tpu/device.h"

namespace inkling::tpu {

/// The most terms that the chip adds up for one result: a band of A must fit below the output.
inline constexpr int kPieceDepth = kOutputWord;

/// What the device has done so far.
struct Work {
  std::int64_t runs = 0;
  Cycles cycles{};
};

/// How many pieces the terms of each result are cut into.
constexpr int depth_pieces(int depth) { return (depth + kPieceDepth - 1) / kPieceDepth; }

/// A x B, for whole numbers of 16 bits. The chip rounds each piece's sums by `shift` bits. If one saturates,
/// this stops, and gives nothing.
std::optional<DenseMatrix> tiled_product(const DenseMatrix& a, const DenseMatrix& b, int shift,
                                         Device& device, Work& work);

}  // namespace inkling::tpu
