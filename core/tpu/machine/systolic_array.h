// The 8 x 8 output-stationary array. Lane n of each operand is held back n clocks, so that a step's left[row]
// and top[column] meet in cell (row, column), row + column clocks after cell (0, 0).
#pragma once

#include <array>
#include <cstdint>

#include "core/tpu/machine/delay.h"
#include "core/tpu/machine/timing.h"

namespace inkling::tpu {

/// The clocks that a step takes from the top left cell to the bottom right one.
inline constexpr int kCrossingClocks = 2 * (kLanes - 1);

struct SystolicArray {
  /// Each of a cell's registers is an array across the cells, which lets the computer clock many at once.
  template <typename T>
  using Register = std::array<T, kArrayCells>;

  static constexpr int index(int row, int column) { return column * kLanes + row; }

  /// Takes the operands of age 0. `is_first` says that they are a tile's first.
  void clock(const Word& new_left, const Word& new_top, bool is_first);

  Register<Value> left{};
  Register<Value> top{};
  Register<std::int32_t> product{};
  Register<Sum> sum{};

  /// The memories' registers, the edge's, and then the skew.
  Skew<Value, kEdgeAge + kLanes - 1> left_skew, top_skew;
  /// A tile's start crosses the array as a diagonal wave, beside its first products.
  Flags first;
  static_assert(kCellProductAge + kCrossingClocks <= Flags::kOldest);
};

}  // namespace inkling::tpu
