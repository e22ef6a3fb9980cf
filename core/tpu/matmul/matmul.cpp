#include "core/tpu/matmul/matmul.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace inkling::tpu {
namespace {

/// A double holds every whole number up to 2^53, and digits can add up to four times their product.
constexpr double kLargestExactSum = 0x1p50;

double peak(const DenseMatrix& matrix) {
  double most = 0;
  for (const double value : matrix.values) most = std::max(most, std::abs(value));
  return most;
}

bool whole(const DenseMatrix& matrix) {
  return std::ranges::all_of(matrix.values, [](double value) { return value == std::floor(value); });
}

bool fits(const DenseMatrix& matrix) {
  return std::ranges::all_of(matrix.values,
                             [](double value) { return value >= INT16_MIN && value <= INT16_MAX; });
}

/// The matrix is high * base + low, and each has about half of its bits.
struct Digits {
  explicit Digits(const DenseMatrix& matrix)
      : base(std::ldexp(1.0, (std::ilogb(peak(matrix)) + 2) / 2)), high(matrix), low(matrix) {
    for (std::size_t n = 0; n < matrix.values.size(); ++n) {
      high.values[n] = std::round(matrix.values[n] / base);
      low.values[n] -= high.values[n] * base;
    }
  }

  double base;
  DenseMatrix high, low;
};

/// Long multiplication: while the chip saturates, the operand with the larger numbers is split in two.
DenseMatrix exact_product(const DenseMatrix& a, const DenseMatrix& b, Device& device,
                          MatrixProduct& product) {
  if (fits(a) && fits(b)) {
    if (auto c = tiled_product(a, b, 0, device, product.work)) return std::move(*c);
  }
  if (std::max(peak(a), peak(b)) <= 2) throw Error("The TPU reports an overflow where there can be none");
  product.split = true;
  const bool splits_a = peak(a) >= peak(b);
  const Digits digits(splits_a ? a : b);
  const auto times = [&](const DenseMatrix& digit) {
    return exact_product(splits_a ? digit : a, splits_a ? b : digit, device, product);
  };
  DenseMatrix c = times(digits.low);
  const DenseMatrix high = times(digits.high);
  for (std::size_t n = 0; n < c.values.size(); ++n) c.values[n] += high.values[n] * digits.base;
  return c;
}

/// A's rows, or B's columns, as 16-bit whole numbers.
struct Scaled {
  struct Line {
    int exponent = 0;  ///< A whole number n stands for n * 2^exponent.
    double total = 0;  ///< Of the whole numbers' magnitudes.
  };

  Scaled(const DenseMatrix& matrix, bool by_rows)
      : values(matrix), lines(by_rows ? matrix.rows : matrix.columns) {
    const int depth = by_rows ? matrix.columns : matrix.rows;
    for (int n = 0; n < std::ssize(lines); ++n) {
      const auto at = [&](int term) -> double& { return by_rows ? values(n, term) : values(term, n); };
      double most = 0;
      for (int term = 0; term < depth; ++term) most = std::max(most, std::abs(at(term)));
      if (most == 0) continue;
      Line& line = lines[n];
      line.exponent = std::ilogb(most) - (kValueBits - 2);
      if (std::round(std::ldexp(most, -line.exponent)) > INT16_MAX) ++line.exponent;
      double squares = 0;
      for (int term = 0; term < depth; ++term) {
        at(term) = std::round(std::ldexp(at(term), -line.exponent));
        line.total += std::abs(at(term));
        squares = (term % kPieceDepth == 0 ? 0 : squares) + at(term) * at(term);
        longest = std::max(longest, std::sqrt(squares));
      }
    }
  }

  DenseMatrix values;
  std::vector<Line> lines;
  double longest = 0;  ///< The greatest length of a line's part in one piece.
};

double up_to_two_figures(double value) {
  if (!std::isnormal(value)) return value;
  const int exponent = static_cast<int>(std::floor(std::log10(value))) - 1;
  const auto figures = static_cast<int>(std::ceil(value / std::pow(10.0, exponent)));
  return std::strtod((std::to_string(figures) + 'e' + std::to_string(exponent)).c_str(), nullptr);
}

void scaled_product(const DenseMatrix& a, const DenseMatrix& b, Device& device, MatrixProduct& product) {
  const Scaled left(a, true);
  const Scaled top(b, false);
  // No dot product is greater than its vectors' lengths multiplied, so with this shift nothing saturates.
  int shift = 0;
  while (std::ldexp(left.longest * top.longest, -shift) > INT16_MAX) ++shift;
  auto sums = tiled_product(left.values, top.values, shift, device, product.work);
  if (!sums) throw Error("The TPU reports an overflow where there can be none");

  product.values = std::move(*sums);
  for (int row = 0; row < a.rows; ++row) {
    for (int column = 0; column < b.columns; ++column) {
      const Scaled::Line& x = left.lines[row];
      const Scaled::Line& w = top.lines[column];
      if (x.total == 0 || w.total == 0) continue;
      double& value = product.values(row, column);
      value = std::ldexp(value, shift + x.exponent + w.exponent);
      // Each operand is off by a half at most, and so is each piece's rounded sum.
      const double error =
          (x.total + w.total) / 2 + a.columns / 4.0 + std::ldexp(depth_pieces(a.columns), shift - 1);
      product.error_bound = std::max(product.error_bound, std::ldexp(error, x.exponent + w.exponent));
      if (!std::isfinite(value)) throw Error("The product overflows: it has a number beyond 1e308");
    }
  }
  product.error_bound = up_to_two_figures(product.error_bound);
}

std::string size_text(int rows, int columns) { return std::to_string(rows) + 'x' + std::to_string(columns); }

}  // namespace

MatrixProduct matmul(const DenseMatrix& a, const DenseMatrix& b, Device& device) {
  if (a.columns != b.rows) {
    throw Error("A is " + size_text(a.rows, a.columns) + " and B is " + size_text(b.rows, b.columns) +
                ", but B needs a row for each column of A");
  }
  if (std::int64_t{a.rows} * b.columns > kMaxMatrixValues)
    throw Error("The product would be " + size_text(a.rows, b.columns) +
                ", and the limit is 4,000,000 numbers");
  MatrixProduct product;
  if (whole(a) && whole(b) &&
      std::max(1.0, peak(a)) * std::max(1.0, peak(b)) * a.columns <= kLargestExactSum) {
    product.values = exact_product(a, b, device, product);
  } else {
    scaled_product(a, b, device, product);
  }
  return product;
}

}  // namespace inkling::tpu
