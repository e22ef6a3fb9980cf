#include "core/tpu/machine/systolic_array.h"

#include <cstring>

#include "core/tpu/machine/mac_cell.h"

namespace inkling::tpu {
namespace {

/// For each cell, bit (row + column).
constexpr auto kDiagonalBit = [] {
  SystolicArray::Register<Sum> bits{};
  for (int row = 0; row < kLanes; ++row) {
    for (int column = 0; column < kLanes; ++column)
      bits[SystolicArray::index(row, column)] = 1 << (row + column);
  }
  return bits;
}();

// The same source is compiled twice, and the loader picks the one that the processor can run.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::target_clones("avx2", "default")]]
#endif
void clock_cells(SystolicArray& array) {
  // Each cell takes its neighbours' operands, and those on the edges take the skew's.
  SystolicArray::Register<Value> from_left, from_top;
  std::memcpy(&from_left[kLanes], array.left.data(), (kArrayCells - kLanes) * sizeof(Value));
  std::memcpy(&from_top[1], array.top.data(), (kArrayCells - 1) * sizeof(Value));
  for (int lane = 0; lane < kLanes; ++lane) {
    from_left[SystolicArray::index(lane, 0)] = array.left_skew.due()[lane];
    from_top[SystolicArray::index(0, lane)] = array.top_skew.due()[lane];
  }

  const Sum wave = array.first.between(kCellProductAge, kCellProductAge + kCrossingClocks);
  for (int n = 0; n < kArrayCells; ++n) {
    const MacCell cell{array.left[n], array.top[n], array.product[n], array.sum[n]};
    cell.clock(from_left[n], from_top[n], (wave & kDiagonalBit[n]) != 0);
  }
}

}  // namespace

void SystolicArray::clock(const Word& new_left, const Word& new_top, bool is_first) {
  clock_cells(*this);
  for (int lane = 0; lane < kLanes; ++lane) {
    left_skew.put(lane, kEdgeAge + lane, new_left[lane]);
    top_skew.put(lane, kEdgeAge + lane, new_top[lane]);
  }
  left_skew.clock();
  top_skew.clock();
  first.clock(is_first);
}

}  // namespace inkling::tpu
