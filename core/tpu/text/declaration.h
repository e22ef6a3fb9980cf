// The line that declares a matrix: `input A 2x2 q8 = [1 0.5; 0 1]`.
#pragma once

#include "core/tpu/text/named_matrix.h"
#include "core/tpu/text/scanner.h"

namespace inkling::tpu {

struct Declaration {
  NamedMatrix matrix;  ///< It has no address yet.
  DenseMatrix values;  ///< They fit its format.
};

/// Reads all that follows the role. Throws Error.
Declaration read_declaration(Scanner& scanner, Role role);

}  // namespace inkling::tpu
