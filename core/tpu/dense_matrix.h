// A user's matrix, as the host holds it.
#pragma once

#include <vector>

namespace inkling::tpu {

struct DenseMatrix {
  DenseMatrix() = default;
  DenseMatrix(int row_count, int column_count)
      : rows(row_count), columns(column_count), values(static_cast<std::size_t>(rows) * columns) {}

  double& operator()(int row, int column) { return values[row * columns + column]; }
  double operator()(int row, int column) const { return values[row * columns + column]; }

  friend bool operator==(const DenseMatrix&, const DenseMatrix&) = default;

  int rows = 0;
  int columns = 0;
  std::vector<double> values;  ///< Row by row.
};

}  // namespace inkling::tpu
