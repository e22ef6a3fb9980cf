// The 8 x 8 output-stationary systolic array. Operands move one cell a clock; each cell keeps its own sum.
#pragma once

#include <array>
#include <cstdint>

#include "core/tpu/number.h"

namespace inkling::tpu {

/// Each of a cell's four registers is an array across the cells, which lets the computer clock many at once.
struct Array {
  template <typename T>
  using Register = std::array<T, kArrayCells>;

  static constexpr int index(int row, int column) { return column * kLanes + row; }

  Register<Value> left{};  ///< Moves right.
  Register<Value> top{};   ///< Moves down.
  Register<std::int32_t> product{};
  Register<Sum> sum{};
};

/// One clock. Where bit (row + column) of `restart` is set, a cell drops its sum and begins the next.
void clock(Array& array, const Word& left_edge, const Word& top_edge, std::uint32_t restart);

}  // namespace inkling::tpu
