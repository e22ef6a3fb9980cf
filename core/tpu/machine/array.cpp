#include "core/tpu/machine/array.h"

#include <algorithm>

namespace inkling::tpu {
namespace {

constexpr auto kDiagonalBit = [] {
  Array::Register<Sum> bits{};
  for (int row = 0; row < kLanes; ++row) {
    for (int column = 0; column < kLanes; ++column) bits[Array::index(row, column)] = 1 << (row + column);
  }
  return bits;
}();

}  // namespace

// The same source is compiled twice, and the loader picks the one that the processor can run.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::target_clones("avx2", "default")]]
#endif
void clock(Array& array, const Word& left_edge, const Word& top_edge, std::uint32_t restart) {
  for (int n = 0; n < kArrayCells; ++n) {
    array.sum[n] = ((restart & kDiagonalBit[n]) != 0 ? 0 : array.sum[n]) + array.product[n];
  }
  for (int n = 0; n < kArrayCells; ++n) array.product[n] = array.left[n] * array.top[n];

  const Array::Register<Value> left = array.left;
  const Array::Register<Value> top = array.top;
  std::copy(left.begin(), left.end() - kLanes, array.left.begin() + kLanes);
  std::copy(top.begin(), top.end() - 1, array.top.begin() + 1);
  for (int lane = 0; lane < kLanes; ++lane) {
    array.left[Array::index(lane, 0)] = left_edge[lane];
    array.top[Array::index(0, lane)] = top_edge[lane];
  }
}

}  // namespace inkling::tpu
