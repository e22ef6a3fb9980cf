// An instruction's operand: an address, a matrix, or a part of one such as `A[8:16, :]`.
#pragma once

#include "core/tpu/text/statement.h"

namespace inkling::tpu {

struct WrittenOperand {
  std::string text;  ///< As written, near enough.
  Source source = Source::kActivations;
  int address = 0;

  // An address has none of the rest.
  const NamedMatrix* matrix = nullptr;
  int rows = 0;
  int columns = 0;
  bool transposed = false;   ///< It is written with a prime: B'.
  bool zero_padded = false;  ///< Its band is whole, and zeros fill that up to eight words.
  bool ends_band = false;    ///< Only padding follows its last word.

  Format format() const { return matrix ? matrix->format : Format{}; }
  int lanes() const { return source == Source::kActivations ? rows : columns; }
  int words() const { return source == Source::kActivations ? columns : rows; }
  /// "B is 4x3"
  std::string size_text() const;
};

/// Throws Error.
WrittenOperand read_operand(Scanner& scanner, const Scope& scope);

}  // namespace inkling::tpu
