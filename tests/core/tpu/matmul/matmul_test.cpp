#include "core/tpu/matmul/matmul.h"

#include <gmock/gmock.h>

#include "core/error.h"
#include "core/random.h"
#include "core/tpu/simulator.h"

namespace inkling::tpu {
namespace {

DenseMatrix whole_numbers(int rows, int columns, int most, Random& random) {
  DenseMatrix matrix(rows, columns);
  for (double& value : matrix.values) value = random.between(-most, most);
  return matrix;
}

template <typename Number>
DenseMatrix plain_product(const DenseMatrix& a, const DenseMatrix& b) {
  DenseMatrix c(a.rows, b.columns);
  for (int row = 0; row < c.rows; ++row) {
    for (int column = 0; column < c.columns; ++column) {
      Number sum = 0;
      for (int term = 0; term < a.columns; ++term)
        sum += static_cast<Number>(a(row, term)) * static_cast<Number>(b(term, column));
      c(row, column) = static_cast<double>(sum);
    }
  }
  return c;
}

MatrixProduct on_simulator(const DenseMatrix& a, const DenseMatrix& b) {
  Simulator simulator(nullptr);
  return matmul(a, b, simulator);
}

MatrixProduct expect_exact(const DenseMatrix& a, const DenseMatrix& b) {
  MatrixProduct product = on_simulator(a, b);
  EXPECT_TRUE(product.values == plain_product<std::int64_t>(a, b))
      << a.rows << 'x' << a.columns << 'x' << b.columns;
  EXPECT_EQ(product.error_bound, 0);
  return product;
}

TEST(Matmul, RandomProductsEqualPlainIntegerArithmetic) {
  Random random(1);
  std::vector<std::array<int, 3>> sizes{{1, 1, 1},     {200, 300, 700}, {200, 700, 300},
                                        {9, 384, 128}, {8, 385, 129},   {129, 1, 1}};
  for (int n = 0; n < 60; ++n) {
    const int scale = n < 10 ? 1 : n < 30 ? 5 : 25;
    sizes.push_back(
        {random.between(1, 200 / scale), random.between(1, 300 / scale), random.between(1, 700 / scale)});
  }
  for (const auto [rows, depth, columns] : sizes) {
    const DenseMatrix a = whole_numbers(rows, depth, 15, random);
    EXPECT_FALSE(expect_exact(a, whole_numbers(depth, columns, 15, random)).split);
  }
}

TEST(Matmul, WhatOverflowsIsSplitAndStillExact) {
  Random random(2);
  for (const int most : {200, INT16_MAX, 1'000'000}) {
    const DenseMatrix a = whole_numbers(9, 400, most, random);
    EXPECT_TRUE(expect_exact(a, whole_numbers(400, 10, most, random)).split);
  }
}

TEST(Matmul, PartialSumsMayOverflowWhereTheResultFits) {
  DenseMatrix a(1, 2 * kPieceDepth);
  DenseMatrix b(2 * kPieceDepth, 1);
  for (int term = 0; term < b.rows; ++term) {
    a(0, term) = 1000;
    b(term, 0) = term < kPieceDepth ? 999 : -999;
  }
  ++b(0, 0);
  EXPECT_EQ(expect_exact(a, b).values(0, 0), 1000);
}

TEST(Matmul, RealsStayWithinTheStatedError) {
  Random random(3);
  for (const double scale : {1e-30, 0.001, 1.0, 1e9, 1e30}) {
    for (const int depth : {1, 20, 500}) {
      DenseMatrix a(11, depth);
      DenseMatrix b(depth, 13);
      for (double& value : a.values) value = scale * random.normal();
      for (double& value : b.values) value = random.normal();
      const MatrixProduct product = on_simulator(a, b);
      EXPECT_THAT(product.values.values, testing::Pointwise(testing::DoubleNear(product.error_bound),
                                                            plain_product<long double>(a, b).values));
      EXPECT_LT(product.error_bound, 0.001 * scale * depth);
    }
  }
}

TEST(Matmul, A64x64x64ProductUsesNearlyAllOfTheArray) {
  Random random(4);
  const DenseMatrix a = whole_numbers(64, 64, 9, random);
  EXPECT_GE(utilisation(64 * 64 * 64, expect_exact(a, a).work.cycles), 0.95);
}

TEST(Matmul, RefusesWhatItCannotDo) {
  EXPECT_THROW(on_simulator({2, 3}, {2, 3}), Error);
  EXPECT_THROW(on_simulator({2001, 1}, {1, 2000}), Error);
  DenseMatrix huge(1, 1);
  huge(0, 0) = 1e200;
  EXPECT_THROW(on_simulator(huge, huge), Error);
}

}  // namespace
}  // namespace inkling::tpu
