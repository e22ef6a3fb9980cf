// The compiler's matrices. Plain loops in a fixed order, unlike Eigen's, give the same bits on every
// computer.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/model/model.h"

namespace inkling::tpu {

class Matrix {
 public:
  Matrix(int rows, int columns) : rows_(rows), columns_(columns), values_(rows * columns) {}
  Matrix(const Model& model, Tensor tensor)
      : rows_(tensor.rows), columns_(tensor.columns), values_(model[tensor].begin(), model[tensor].end()) {}

  /// With element(row, column) in each place.
  template <typename Element>
  static Matrix of(int rows, int columns, Element element) {
    Matrix result(rows, columns);
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) result(row, column) = element(row, column);
    }
    return result;
  }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  double& operator()(int row, int column) { return values_[row * columns_ + column]; }
  double operator()(int row, int column) const { return values_[row * columns_ + column]; }

  /// The largest magnitude.
  double peak() const {
    double result = 0;
    for (const double value : values_) result = std::max(result, std::abs(value));
    return result;
  }

  Matrix transposed() const {
    return of(columns_, rows_, [&](int row, int column) { return (*this)(column, row); });
  }
  Matrix slice(int first_column, int columns) const {
    return of(rows_, columns, [&](int row, int column) { return (*this)(row, first_column + column); });
  }
  /// With the rows of `below` after its own.
  Matrix above(const Matrix& below) const {
    Matrix result = *this;
    result.rows_ += below.rows_;
    result.values_.insert(result.values_.end(), below.values_.begin(), below.values_.end());
    return result;
  }

  friend Matrix operator*(Matrix a, double factor) {
    for (double& value : a.values_) value *= factor;
    return a;
  }
  friend Matrix operator*(const Matrix& a, const Matrix& b) {
    Matrix result(a.rows_, b.columns_);
    for (int row = 0; row < a.rows_; ++row) {
      for (int k = 0; k < a.columns_; ++k) {
        const double factor = a(row, k);
        if (factor == 0) continue;
        for (int column = 0; column < b.columns_; ++column) result(row, column) += factor * b(k, column);
      }
    }
    return result;
  }

 private:
  int rows_;
  int columns_;
  std::vector<double> values_;
};

}  // namespace inkling::tpu
