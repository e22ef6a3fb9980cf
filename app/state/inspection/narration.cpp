#include "app/state/inspection/narration.h"

#include "app/state/session/text.h"

namespace inkling::inspection {

using namespace tpu;

namespace {

std::string one_of(const std::string& what, int index, int count) {
  return what + ' ' + std::to_string(index + 1) + " of " + std::to_string(count);
}

std::string quoted(const Recording& recording, int address) {
  const TracedInstruction& traced = recording.instruction(address);
  return traced.instruction.opcode == Opcode::kHalt ? "the halt" : "“" + traced.note.text() + "”";
}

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

/// The oldest matmul that has yet to write its last word.
int oldest_unfinished(const Recording& recording, const Machine& machine) {
  return std::ranges::find_if(recording.trace().instructions,
                              [&](const TracedInstruction& traced) {
                                return traced.instruction.opcode == Opcode::kMatmul &&
                                       traced.end_cycle > machine.cycles();
                              })
      ->address;
}

}  // namespace

std::string array_doing(const Recording& recording, const Machine& machine) {
  if (const Step step = machine.matrix().step()) {
    const Instruction& matmul = recording.instruction(step.instruction).instruction;
    return "Feeder: reads " + one_of("step", step.index, matmul.length) + ", " +
           one_of("tile", step.tile, matmul.count) + ", for " + quoted(recording, step.instruction);
  }
  const std::string next = quoted(recording, machine.pc());
  const std::string state = machine.vector().busy() ? "Feeder stalled: " : "Feeder idle: ";
  switch (machine.wait()) {
    case Wait::kMatmuls:
      return state + next + " waits until " + quoted(recording, oldest_unfinished(recording, machine)) +
             " is in memory";
    case Wait::kVector:
      return state + next + " waits for the vector unit";
    case Wait::kFetch:
      return state + next + " is being fetched";
    default:
      return next == "the halt" ? "The program halts." : state + next + " starts at this clock";
  }
}

std::string vector_doing(const Recording& recording, const Machine& machine) {
  const VectorUnit& vector = machine.vector();
  if (!vector.busy()) return "Vector unit: idle";
  return "Vector unit: " + std::string(sweep_doing(vector.sweep())) + ", for " +
         quoted(recording, vector.address());
}

std::string sum_preface(const TracedInstruction& matmul, int tile, Notation notation) {
  std::string words = matmul.note.text() + "; " + one_of("tile", tile, matmul.instruction.count) + '.';
  if (matmul.instruction.bias) words += " Step 1 is the bias.";
  const int fraction = matmul.note.x.fraction + matmul.note.w.fraction;
  if (notation != Notation::kScaled && fraction > 0)
    words += " The sum has " + std::to_string(fraction) + " fraction bits.";
  return words;
}

std::string sum_outcome(const TracedInstruction& matmul, const Machine& machine, int row, Notation notation) {
  const Instruction& instruction = matmul.instruction;
  const Write write = machine.matrix().write();
  std::string words = "The drain ";
  if (instruction.fold) words += "adds this row's eight sums, ";
  if (instruction.shift > 0) words += "rounds off " + std::to_string(instruction.shift) + " bits, ";
  if (instruction.relu) words += "makes negatives zero, ";
  if (instruction.bytes) words += "clamps to a byte, ";
  if ((write.saturated >> row & 1) != 0) words += "clamps the overflow, ";
  if (words.ends_with(", ")) words += "and ";
  return words + "writes " + number_text({write.word[row], matmul.note.out}, notation, 5) + " to a" +
         std::to_string(write.address) + " in cycle " + text::count(machine.cycles()) + '.';
}

}  // namespace inkling::inspection
