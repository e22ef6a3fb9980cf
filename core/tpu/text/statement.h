// The line that gives an instruction: `matmul C = A * B relu`, or `matmul a384 = a0 * w0 length=8`.
#pragma once

#include <optional>
#include <set>

#include "core/tpu/image.h"
#include "core/tpu/text/named_matrix.h"
#include "core/tpu/text/scanner.h"

namespace inkling::tpu {

/// What a program has declared so far.
struct Scope {
  const NamedMatrix* find(std::string_view name) const;

  std::vector<NamedMatrix> matrices;
  std::set<std::string> written;  ///< Their padding may no longer be zero.
};

struct Statement {
  Instruction instruction;
  /// The waits that the line sets for itself.
  std::optional<int> overlap;
  std::optional<bool> beside_vector;
  Note note;
  std::int64_t macs = 0;
};

/// What stands between an opcode's two operands, or 0 if it has only one.
char operator_sign(Opcode opcode);

/// What a line with addresses means by the fields that it leaves out, apart from its operands and its waits.
Instruction usual_fields(Opcode opcode, int length);

/// Reads all that follows the opcode, which is not a halt. Throws Error.
Statement read_statement(Scanner& scanner, Opcode opcode, Scope& scope);

}  // namespace inkling::tpu
