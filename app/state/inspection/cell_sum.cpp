// One sum of one of the chip's cells, term by term.
#include "app/state/inspection/chip_replay.h"
#include "app/state/inspection/narration.h"

namespace inkling::inspection {

using namespace tpu;

namespace {

/// The cycle nearest to this one in which the feeder reads a step. What has just passed wins while its sum is
/// still in the cell, and after that what is to come.
std::optional<int> nearest_fed(const std::vector<Activity>& cycles, int cycle) {
  const auto fed = [&](int each) { return each >= 0 && cycles[each].feeding; };
  for (int each = cycle; each >= cycle - (kCellSumAge - kCellOperandAge); --each) {
    if (fed(each)) return each;
  }
  for (int each = std::max(cycle, 0); each < std::ssize(cycles); ++each) {
    if (fed(each)) return each;
  }
  for (int each = cycle; each >= 0; --each) {
    if (fed(each)) return each;
  }
  return std::nullopt;
}

}  // namespace

std::optional<CellSum> ChipReplay::sum(int cycle, Place place, Notation notation) const {
  const int age = kCellOperandAge + place.row + place.column;
  const std::optional<int> fed = nearest_fed(recording_.trace().cycles, cycle - age);
  if (!fed) return std::nullopt;

  // The feeder never pauses within a tile, so its steps are a clock apart.
  Step step = recording_.trace().cycles[*fed].feeding;
  const TracedInstruction& matmul = recording_.instruction(step.instruction);
  const int length = matmul.instruction.length;
  CellSum sum;
  sum.first_cycle = *fed - step.index + age;
  sum.latency = kCellSumAge - kCellOperandAge;
  sum.terms.resize(length);

  Step written = step;
  written.index = static_cast<std::int16_t>(matmul.instruction.fold ? kLanes - 1 : place.column);
  const int index = SystolicArray::index(place.row, place.column);
  Machine machine = recording_.machine_at(sum.first_cycle);
  for (int term = 0; machine.matrix().ticket(kDrainWriteAge).step != written; ++term, machine.step()) {
    const SystolicArray& array = machine.matrix().array();
    if (term < length) {
      step.index = static_cast<std::int16_t>(term);
      sum.terms[term].left = operand(step, true, place.row, array.left[index]);
      sum.terms[term].top = operand(step, false, place.column, array.top[index]);
    }
    if (const int added = term - sum.latency; added >= 0 && added < length)
      sum.terms[added].sum = sum_in(step, place, array.sum[index]);
  }
  sum.preface = sum_preface(matmul, step.tile, notation);
  sum.outcome = sum_outcome(matmul, machine, place.row, notation);
  return sum;
}

}  // namespace inkling::inspection
