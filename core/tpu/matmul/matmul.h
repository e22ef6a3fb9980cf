// Multiplies any two matrices on a TPU that has only 16-bit whole numbers.
#pragma once

#include "core/tpu/matmul/tiling.h"

namespace inkling::tpu {

/// In A, in B and in the result.
inline constexpr int kMaxMatrixValues = 4'000'000;

struct MatrixProduct {
  DenseMatrix values;
  Work work;
  /// Whole numbers only: they overflowed 16 bits, so they were split into digits, and multiplied a pair at a
  /// time.
  bool split = false;
  /// No entry is further than this from the true product. It is 0 for whole numbers.
  double error_bound = 0;
};

/// Whole numbers are exact, as long as a double can hold every sum. Others are scaled to 16 bits, each row of
/// A and each column of B by a power of two of its own. Throws Error if the sizes do not match or pass the
/// limit.
MatrixProduct matmul(const DenseMatrix& a, const DenseMatrix& b, Device& device);

}  // namespace inkling::tpu
