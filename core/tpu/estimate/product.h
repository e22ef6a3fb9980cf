// What one matrix product costs on a systolic array. docs/latency.md derives the formulas.
#pragma once

#include <cstdint>
#include <vector>

#include "core/tpu/estimate/design.h"

namespace inkling::estimate {

/// [rows, depth] x [depth, columns]. The right operand counts as weights.
struct Product {
  std::int64_t rows = 0;
  std::int64_t depth = 0;
  std::int64_t columns = 0;
  std::int64_t count = 1;  ///< Of independent products of this shape, such as one for each head.
  bool bias = false;
  /// For each column of the left operand, bit n says that row n is not zero. Rows repeat after 16.
  /// Empty if the operand is dense.
  std::vector<std::uint16_t> nonzero{};

  std::int64_t macs() const { return count * rows * depth * columns; }
};

struct Cost {
  std::int64_t tiles = 0;
  std::int64_t weights = 0;  ///< Read from memory, some of them many times.
  std::int64_t load = 0;     ///< Cycles of the memory.
  std::int64_t compute = 0;  ///< Cycles of the array.
  std::int64_t cycles = 0;   ///< The longer of the two with double buffering, and their sum without.
};

Cost cost(const Product& product, const Design& design);

constexpr std::int64_t divide_up(std::int64_t amount, std::int64_t size) {
  return (amount + size - 1) / size;
}

}  // namespace inkling::estimate
