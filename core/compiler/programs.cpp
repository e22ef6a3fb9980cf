#include "core/compiler/programs.h"

#include "core/compiler/layout.h"

namespace inkling::tpu {

Bytes encode_query(const Query& query) {
  Bytes bytes;
  for (const int row : query.ink.rows) append(bytes, row);
  if (query.hint) append(bytes, hint_offset(*query.hint));
  return bytes;
}

}  // namespace inkling::tpu
