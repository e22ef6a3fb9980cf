// The instructions that the scheduler writes, with the shifts that their operands' formats call for.
#pragma once

#include "core/compiler/quantiser.h"
#include "core/tpu/image.h"

namespace inkling::tpu {

/// A tensor in memory, or a part of one.
struct Operand {
  int address = 0;
  Format format;

  Operand operator+(int words) const { return {address + words, format}; }
};

/// An instruction before it is assembled. The functions below add the formats to the note.
struct Line {
  Instruction instruction;
  Note note;
};

/// A sum of products cannot be given more fraction bits than it has.
inline Format product_format(Format wanted, Format x, Format w) {
  return {std::min(wanted.fraction, x.fraction + w.fraction)};
}

/// Of two activations: `tiles` tiles of `depth` steps, which lie one after another in `w`.
Line product(Note note, Operand x, Operand w, int depth, int tiles, Operand out);
Line matmul(Note note, Operand x, const Weights& weights, Operand out);

/// These take half of the tokens.
Line add(Note note, Operand x, Source source, Operand w, Operand out);
Line norm(Note note, Operand x, const Weights& weights, Operand out);
/// From a word of bits at `x` to a word for each column of the grid.
Line unpack(Note note, int x, Operand out);

/// In place, on rows that have a word for each token.
Line softmax(Note note, Operand scores, int rows);

}  // namespace inkling::tpu
