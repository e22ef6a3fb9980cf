#include "app/state/inspection/cell_sum.h"

namespace inkling {

using namespace tpu;

Formats::Formats(const TracedInstruction& matmul)
    : left(matmul.instruction.swap ? matmul.note.w : matmul.note.x),
      top(matmul.instruction.swap ? matmul.note.x : matmul.note.w),
      sum{left.fraction + top.fraction},
      result(matmul.note.out) {}

Step operand_step(const Machine& machine, Place place) {
  return machine.matrix().step(kCellOperandAge + place.lag());
}

Step summed_step(const Machine& machine, Place place) {
  return machine.matrix().step(kCellSumAge + place.lag());
}

std::optional<CellSum> cell_sum(const Recording& recording, int cycle, Place place) {
  constexpr int kClocksToSum = kCellSumAge - kCellOperandAge;
  Machine machine = recording.machine_at(cycle);
  const int summed_age = kCellSumAge + place.lag();
  int age = summed_age;
  while (age > 0 && !machine.matrix().step(age)) --age;
  const Step step = machine.matrix().step(age);
  if (!step) return std::nullopt;

  // The feeder never pauses within a tile, so its steps are a clock apart.
  const Instruction& instruction = recording.instruction(step.instruction).instruction;
  CellSum sum;
  sum.place = place;
  sum.tile = {step.instruction, step.tile, 0};
  sum.first_cycle = cycle + (summed_age - age) - step.index;
  sum.terms.resize(instruction.length);

  const int last_column = instruction.fold ? kLanes - 1 : place.column;
  const Step written{step.instruction, step.tile, static_cast<std::int16_t>(last_column)};
  machine = recording.machine_at(sum.first_cycle - kClocksToSum);
  for (; machine.busy() && machine.matrix().ticket(kDrainWriteAge).step != written; machine.step()) {
    const SystolicArray& array = machine.matrix().array();
    const int summed = machine.cycles() - sum.first_cycle;
    if (summed >= 0 && summed < instruction.length) sum.terms[summed].sum = array.sum[place.index()];
    if (summed + kClocksToSum >= instruction.length) continue;
    sum.terms[summed + kClocksToSum].left = array.left[place.index()];
    sum.terms[summed + kClocksToSum].top = array.top[place.index()];
  }
  const Write write = machine.matrix().write();
  sum.result = write.word[place.row];
  sum.address = write.address;
  sum.write_cycle = machine.cycles();
  return sum;
}

}  // namespace inkling
