#include "core/compiler/programs.h"

#include "core/compiler/layout.h"

namespace inkling::tpu {

static_assert(kHintValue == 2 * kTokens, "The hint follows the rows of the ink and of the pen");

Bytes encode_query(const Query& query) {
  Bytes bytes;
  for (const int row : query.ink.rows) append(bytes, row);
  for (const int row : query.pen.rows) append(bytes, row);
  if (query.hint) append(bytes, hint_offset(*query.hint));
  return bytes;
}

}  // namespace inkling::tpu
