// The textbook array, and the estimate's formulas held to it.
#include <gtest/gtest.h>

#include "core/error.h"
#include "core/random.h"
#include "core/tpu/estimate/product.h"
#include "core/tpu/textbook/textbook_array.h"

namespace inkling::textbook {
namespace {

using enum Dataflow;

Matrix random_matrix(int rows, int columns, Random& random) {
  Matrix matrix{rows, columns, {}};
  for (int n = 0; n < rows * columns; ++n) matrix.values.push_back(random.between(-99, 99));
  return matrix;
}

Matrix plain_product(const Matrix& a, const Matrix& b) {
  Matrix c{a.rows, b.columns, {}};
  for (int row = 0; row < c.rows; ++row) {
    for (int column = 0; column < c.columns; ++column) {
      auto& sum = c.values.emplace_back();
      for (int k = 0; k < a.columns; ++k) sum += a(row, k) * b(k, column);
    }
  }
  return c;
}

TEST(Textbook, GivesTheProductInTheEstimatesCyclesAndReads) {
  Random random(1);
  for (int trial = 0; trial < 120; ++trial) {
    const int side = kMinSide + trial / 2 % (kMaxSide - kMinSide + 1);
    const Dataflow dataflow = trial % 2 == 0 ? kOutputStationary : kWeightStationary;
    const int m = random.between(1, 3 * side);
    const int n = random.between(1, 2 * side);
    const int k = random.between(1, 3 * side);
    SCOPED_TRACE(testing::Message() << "trial " << trial << ": " << m << " x " << k << " x " << n);
    Array array(side, dataflow, random_matrix(m, k, random), random_matrix(k, n, random));
    array.run();
    EXPECT_EQ(array.c(), plain_product(array.a(), array.b()));
    EXPECT_TRUE(array.finished(m - 1, n - 1));
    EXPECT_EQ(array.naive_reads(), 2 * m * n * k);

    const estimate::Cost cost = estimate::cost(
        {m, k, n}, {.side = side, .dataflow = dataflow, .double_buffering = false, .memory_bytes = 0});
    EXPECT_EQ(cost.cycles, array.cycles());
    EXPECT_EQ(cost.tiles, array.tiles());
    EXPECT_EQ(cost.left_reads, array.reads().a);
    EXPECT_EQ(cost.right_reads, array.reads().b);
    EXPECT_EQ(array.reads().c, dataflow == kWeightStationary ? (k - 1) / side * m * n : 0);
  }
}

TEST(Textbook, TheSkewBringsTheRightOperandsTogether) {
  Array array(2, kOutputStationary, {2, 2, {1, 2, 3, 4}}, {2, 2, {5, 6, 7, 8}});
  EXPECT_FALSE(array.from_left(1));
  EXPECT_EQ(array.from_left(1, 2).value_or(Entry{}).value, 3);
  array.step();
  array.step();
  EXPECT_EQ(array.cell(0, 0).sum.value_or(Entry{}).value, 1 * 5 + 2 * 7);
  EXPECT_EQ(array.cell(0, 1).sum.value_or(Entry{}).value, 1 * 6);
  EXPECT_FALSE(array.cell(1, 1).multiplying());
  EXPECT_TRUE(array.finished(0, 0));
  EXPECT_FALSE(array.finished(0, 1));

  array.run();
  array.step();
  EXPECT_EQ(array.cycles(), 4);
  EXPECT_EQ(array.reads().total(), 8);
}

TEST(Textbook, StationaryWeightsGoInFirstAndSumsMoveDown) {
  Array array(2, kWeightStationary, {2, 2, {1, 2, 3, 4}}, {2, 2, {5, 6, 7, 8}});
  array.step();
  EXPECT_EQ(array.macs(), 0);
  array.step();
  array.step();
  EXPECT_EQ(array.cell(1, 0).b.value_or(Entry{}).value, 7);
  EXPECT_EQ(array.cell(0, 0).sum.value_or(Entry{}).value, 3 * 5);
  EXPECT_EQ(array.cell(1, 0).sum.value_or(Entry{}).value, 1 * 5 + 2 * 7);
}

TEST(Textbook, RefusesWhatItCannotMultiply) {
  const Matrix one{1, 1, {1}};
  EXPECT_THROW(Array(kMinSide - 1, kOutputStationary, one, one), Error);
  EXPECT_THROW(Array(kMaxSide + 1, kOutputStationary, one, one), Error);
  EXPECT_THROW(Array(2, kOutputStationary, {1, 2, {1, 2}}, one), Error);
  EXPECT_THROW(Array(2, kOutputStationary, {}, {}), Error);
}

}  // namespace
}  // namespace inkling::textbook
