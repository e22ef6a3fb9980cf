// What one matrix product costs on a chip's systolic arrays. docs/estimate.md has the formulas.
#pragma once

#include <cstdint>
#include <vector>

#include "core/tpu/estimate/design.h"

namespace inkling::estimate {

/// A pattern of zeros has this many rows, and then repeats.
inline constexpr int kPatternRows = 16;

/// [rows, depth] x [depth, columns], or [M, K] x [K, N]. The right operand takes the weights' path.
struct Product {
  std::int64_t rows = 0;
  std::int64_t depth = 0;
  std::int64_t columns = 0;
  std::int64_t count = 1;  ///< Of independent products of this shape.
  bool bias = false;
  /// Whether the right operand is kept in memory for every input, as weights are. If not, each input makes
  /// its own.
  bool stored = true;
  /// For each column of the left operand, bit n says that row n is not zero. Empty if the operand is dense.
  std::vector<std::uint16_t> nonzero{};

  std::int64_t macs() const { return count * rows * depth * columns; }
};

struct Cost {
  std::int64_t tiles = 0;
  std::int64_t skipped_macs = 0;  ///< In the steps that zero skipping drops.
  /// Numbers that enter the arrays, some of them many times.
  std::int64_t left_reads = 0;
  std::int64_t right_reads = 0;
  std::int64_t bytes = 0;  ///< That cross the memory.

  std::int64_t load = 0;     ///< Cycles of the memory.
  std::int64_t compute = 0;  ///< Cycles of the arrays.
  std::int64_t cycles = 0;   ///< Of both together.
};

/// On one chip, and for one input.
Cost cost(const Product& product, const Design& design);

constexpr std::int64_t divide_up(std::int64_t amount, std::int64_t size) {
  return (amount + size - 1) / size;
}

}  // namespace inkling::estimate
