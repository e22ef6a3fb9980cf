// Muon's Newton-Schulz iteration: x = x * (a + b * g + c * g * g), where g = x' * x.
#include "core/training/kernels/orthogonalise.h"

#include "core/model/kernels/vectors.h"

namespace inkling::INKLING_KERNELS {
namespace {

// Keller Jordan's coefficients. They trade convergence for speed: singular values end between 0.7 and 1.2.
constexpr float kA = 3.4445F;
constexpr float kB = -4.7750F;
constexpr float kC = 2.0315F;
constexpr int kIterations = 5;

/// `result = a * b`, where b and the result are row-major and 64 wide.
[[gnu::flatten, gnu::noinline]] void product(int rows, int depth, const float* a, const float* b,
                                             float* result) {
  for (int first = 0; first < kWidth; first += kVectorSize) {
    multiply(rows, depth, {a, kWidth, 1}, {b + first, kWidth},
             [=](int row, const Vector& sum) { Out(result + first, kWidth)[row] = sum; });
  }
}

/// `result = x' * x`. It is symmetric, so the squares below the diagonal are copied.
[[gnu::flatten, gnu::noinline]] void gram(const float* x, int rows, float* result) {
  for (int first = 0; first < kWidth; first += kVectorSize) {
    const Out columns(result + first, kWidth);
    multiply(first + kVectorSize, rows, {x, 1, kWidth}, {x + first, kWidth},
             [=](int row, const Vector& sum) { columns[row] = sum; });
    for (int above = 0; above < first; above += kVectorSize) {
      Square turned;
      transpose(columns.from(above), turned);
      for (int row = 0; row < kVectorSize; ++row) Out(result + above, kWidth)[first + row] = turned[row];
    }
  }
}

[[gnu::flatten]] void orthogonalise(float* matrix, int rows) {
  using Floats = Eigen::Map<Eigen::ArrayXf>;
  Floats x(matrix, rows * kWidth);
  x *= 1 / (std::sqrt(x.square().sum()) + 1e-12F);  // No singular value may start above 1.

  alignas(64) float g[kWidth * kWidth];
  alignas(64) float polynomial[kWidth * kWidth];
  alignas(64) float band[kVectorSize * kWidth];
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    gram(matrix, rows, g);
    gram(g, kWidth, polynomial);
    Floats terms(polynomial, kWidth * kWidth);
    terms = kC * terms + kB * Floats(g, kWidth * kWidth);
    for (int index = 0; index < kWidth; ++index) polynomial[index * (kWidth + 1)] += kA;
    for (int first = 0; first < rows; first += kVectorSize) {
      product(kVectorSize, kWidth, matrix + first * kWidth, polynomial, band);
      x.segment(first * kWidth, kVectorSize * kWidth) = Floats(band, kVectorSize * kWidth);
    }
  }
}

}  // namespace
}  // namespace inkling::INKLING_KERNELS

template <>
inkling::MuonKernels inkling::built_for<inkling::MuonKernels, inkling::INKLING_KERNELS::kThisSet>() {
  return {INKLING_KERNELS::orthogonalise};
}
