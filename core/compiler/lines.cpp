#include "core/compiler/lines.h"

#include <bit>
#include <utility>

#include "core/tpu/tables.h"

namespace inkling::tpu {
namespace {

Note with_formats(Note note, Format x, Format w, Format out) {
  note.x = x;
  note.w = w;
  note.out = out;
  return note;
}

}  // namespace

Line product(Note note, Operand x, Operand w, int depth, int tiles, Operand out) {
  return {{.opcode = Opcode::kMatmul,
           .x = x.address,
           .w = w.address,
           .out = out.address,
           .length = depth,
           .count = tiles,
           .w_step = depth,
           .out_step = kLanes,
           .shift = x.format.fraction + w.format.fraction - out.format.fraction},
          with_formats(std::move(note), x.format, w.format, out.format)};
}

Line matmul(Note note, Operand x, const Weights& weights, Operand out) {
  Line line =
      product(std::move(note), x, {weights.address, weights.format}, weights.steps, weights.tiles, out);
  line.instruction.source = Source::kWeights;
  line.instruction.w_step = weights.tile_words;
  line.instruction.narrow = weights.narrow;
  if (weights.bias) {
    line.instruction.bias = true;
    line.instruction.x_shift = x.format.fraction + weights.format.fraction - weights.bias->fraction;
  }
  return line;
}

Line add(Note note, Operand x, Source source, Operand w, Operand out) {
  const int common = std::max({x.format.fraction, w.format.fraction, out.format.fraction});
  return {{.opcode = Opcode::kAdd,
           .x = x.address,
           .source = source,
           .w = w.address,
           .out = out.address,
           .length = kWidth,
           .x_shift = common - x.format.fraction,
           .w_shift = common - w.format.fraction,
           .shift = common - out.format.fraction},
          with_formats(std::move(note), x.format, w.format, out.format)};
}

Line norm(Note note, Operand x, const Weights& weights, Operand out) {
  const Sum epsilon = Format{2 * x.format.fraction}.scale(double{kNormEpsilon} * kWidth);
  return {{.opcode = Opcode::kNorm,
           .x = x.address,
           .source = Source::kWeights,
           .w = weights.address,
           .out = out.address,
           .length = kWidth,
           .shift = std::countr_zero(unsigned{kWidth}),
           .epsilon = static_cast<int>(epsilon)},
          with_formats(std::move(note), x.format, weights.format, out.format)};
}

Line unpack(Note note, int x, Operand out) {
  return {{.opcode = Opcode::kUnpack,
           .x = x,
           .out = out.address,
           .length = kSide,
           .x_shift = out.format.fraction},
          with_formats(std::move(note), {}, {}, out.format)};
}

Line softmax(Note note, Operand scores, int rows) {
  return {{.opcode = Opcode::kSoftmax,
           .x = scores.address,
           .out = scores.address,
           .length = kTokens,
           .count = rows,
           .x_shift = kTableBits - scores.format.fraction},
          with_formats(std::move(note), scores.format, {}, kShareFormat)};
}

}  // namespace inkling::tpu
