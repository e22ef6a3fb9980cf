// Matrices as CSV.
#pragma once

#include <string>
#include <string_view>

#include "core/tpu/dense_matrix.h"

namespace inkling::tpu {

struct CsvMatrix {
  DenseMatrix values;
  std::vector<std::string> remarks;  ///< What was passed over, or may have been misread.
};

/// Titles and headings above the numbers are passed over, and so is a first column of labels. Throws Error,
/// with the line, for anything else that is not a number, and past kMaxMatrixValues.
CsvMatrix parse_matrix(std::string_view text);

/// The shortest text that reads back as the same number.
std::string shortest_text(double value);

/// With no heading.
std::string to_csv(const DenseMatrix& matrix);

}  // namespace inkling::tpu
