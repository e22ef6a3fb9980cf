#include "tests/bench/limit.h"

#include "core/model/kernels/vectors.h"

namespace inkling::INKLING_KERNELS {
namespace {

[[gnu::flatten]] std::int64_t spin(int rounds, float* values) {
  const Out vectors(values);
  const Vector factor = Vector::Constant(values[0]);
  Vector sums[kTileRows];
#pragma GCC unroll 16
  for (int row = 0; row < kTileRows; ++row) sums[row] = vectors[row];
  for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 16
    for (Vector& sum : sums) sum = sum * factor + factor;
  }
#pragma GCC unroll 16
  for (int row = 0; row < kTileRows; ++row) vectors[row] = sums[row];
  return std::int64_t{rounds} * kTileRows * kVectorSize;
}

}  // namespace
}  // namespace inkling::INKLING_KERNELS

template <>
inkling::LimitKernels inkling::built_for<inkling::LimitKernels, inkling::INKLING_KERNELS::kThisSet>() {
  return {INKLING_KERNELS::spin};
}
