#include "app/state/inspection/narration.h"

#include <algorithm>

#include "app/state/session/text.h"

namespace inkling {

using namespace tpu;

namespace {

std::string one_of(const std::string& what, int index, int count) {
  return what + ' ' + std::to_string(index + 1) + " of " + std::to_string(count);
}

std::string power_of_two(int exponent) { return text::count(std::int64_t{1} << exponent); }

std::string_view sweep_doing(Sweep sweep) {
  constexpr std::array<std::string_view, kSweepNames.size()> kDoings{"adding",
                                                                     "spreading bits into values",
                                                                     "finding the largest score",
                                                                     "totalling exponentials",
                                                                     "scaling to shares",
                                                                     "finding the mean",
                                                                     "totalling squares",
                                                                     "scaling"};
  return kDoings[static_cast<int>(sweep)];
}

}  // namespace

std::string number_text(Sum value, Format format, int bits, Notation notation, int figures) {
  if (notation == Notation::kDecimal) return std::to_string(value);
  if (notation == Notation::kHex) {
    std::string digits;
    for (int bit = bits - 4; bit >= 0; bit -= 4) digits += "0123456789ABCDEF"[value >> bit & 15];
    return digits;
  }
  if (value == 0) return "0";
  const double real = format.decode(value);
  const int whole_digits = 1 + static_cast<int>(std::log10(std::max(1.0, std::abs(real))));
  return text::fixed(real, std::max(0, figures - whole_digits));
}

std::string array_doing(const Recording& recording, int cycle) {
  const Activity& now = recording.trace().cycles[cycle];
  const TracedInstruction& charged = recording.instruction(now.charged);
  if (now.cause == Cause::kStall) return "stalled, until the vector unit has its operands ready";
  if (now.cause == Cause::kFill) return "nothing to read, while the pipelines fill or empty";
  return charged.note.text() + "; reading " + one_of("step", now.feeding.index, charged.instruction.length) +
         ", " + one_of("tile", now.feeding.tile, charged.instruction.count);
}

std::string vector_doing(const Recording& recording, int cycle) {
  const Activity& now = recording.trace().cycles[cycle];
  if (now.vector < 0) return "idle";
  return recording.instruction(now.vector).note.text() + "; " + std::string(sweep_doing(now.sweep));
}

std::string sum_preface(const Recording& recording, const CellSum& sum, Notation notation) {
  const TracedInstruction& matmul = recording.instruction(sum.tile.instruction);
  const Instruction& instruction = matmul.instruction;
  std::string words = matmul.note.text() + "; " + one_of("tile", sum.tile.tile, instruction.count) + ". ";
  words += instruction.source == Source::kActivations ? "Both operands are activations."
           : instruction.swap                         ? "Weights come from the left."
                                                      : "Weights come from the top.";
  if (instruction.bias) words += " Step 1 is the bias.";
  if (notation == Notation::kScaled) return words + " Operands run two terms ahead of the sum.";
  const Formats formats(matmul);
  return words + " Fraction bits: " + std::to_string(formats.left.fraction) + " + " +
         std::to_string(formats.top.fraction) + " = " + std::to_string(formats.sum.fraction) + '.';
}

std::string sum_outcome(const Recording& recording, const CellSum& sum, Notation notation) {
  const TracedInstruction& matmul = recording.instruction(sum.tile.instruction);
  const Instruction& instruction = matmul.instruction;
  std::string words = instruction.fold ? "The drain adds this row's eight sums, " : "The drain ";
  words += notation == Notation::kScaled ? "rounds to 16 bits"
                                         : "divides by " + power_of_two(instruction.shift) + ", rounds";
  if (instruction.relu) words += ", makes negatives zero";
  if (instruction.bytes) words += ", clamps to a byte";
  return words + " and writes " + number_text(sum.result, matmul.note.out, kValueBits, notation, 5) +
         " to word " + std::to_string(sum.address) + " in cycle " + text::count(sum.write_cycle) + '.';
}

}  // namespace inkling
