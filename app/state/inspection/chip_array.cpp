// The registers of the chip's array and vector unit, as a scene.
#include "app/state/inspection/chip_replay.h"

namespace inkling::inspection {

using namespace tpu;

namespace {

/// Of a lane's running sum. A factor has a shift of its own in each lane.
Format vector_sum_format(const VectorUnit& vector, const TracedInstruction& traced, int lane) {
  switch (vector.sweep()) {
    case Sweep::kExps:
      return kShareFormat;
    case Sweep::kShares:
    case Sweep::kScale:
      return {kShareFormat.fraction + vector.factors().shift(lane)};
    case Sweep::kSquares:
      return {2 * traced.note.x.fraction};
    default:
      return {traced.note.x.fraction + traced.instruction.x_shift};
  }
}

}  // namespace

ArrayScene ChipReplay::array_scene(const Machine& machine) const {
  const MatrixUnit& matrix = machine.matrix();
  const SystolicArray& array = matrix.array();
  ArrayScene scene;
  scene.side = kLanes;
  scene.short_numbers = short_numbers_;
  scene.cells.resize(kArrayCells);
  for (int n = 0; n < kArrayCells; ++n) {
    const Place place{n / kLanes, n % kLanes};
    const int index = SystolicArray::index(place.row, place.column);
    const auto step_of = [&](int age) { return matrix.step(age + place.row + place.column); };
    CellScene& cell = scene.cell(place);
    if (const Step step = step_of(kCellOperandAge)) {
      cell.left = operand(step, true, place.row, array.left[index]);
      cell.top = operand(step, false, place.column, array.top[index]);
    }
    if (const Step step = step_of(kCellProductAge)) {
      Number& product = cell.product.emplace(sum_in(step, place, array.product[index]));
      product.bits = 2 * kValueBits;
      product.home.reset();
      product.padding |=
          operand(step, true, place.row, 0).padding || operand(step, false, place.column, 0).padding;
    }
    if (const Step step = step_of(kCellSumAge)) {
      cell.sum = sum_in(step, place, array.sum[index]);
      cell.finished = step.index == recording_.instruction(step.instruction).instruction.length - 1;
    }
  }

  // Lane n has the edge register, and n more of skew.
  for (int lane = 0; lane < kLanes; ++lane) {
    std::vector<Register>& left = scene.left_queues.emplace_back(lane + 1);
    std::vector<Register>& top = scene.top_queues.emplace_back(lane + 1);
    for (int clocks = 0; clocks <= lane; ++clocks) {
      const Step step = matrix.step(kEdgeAge + lane - clocks);
      if (!step) continue;
      left[clocks] = operand(step, true, lane, matrix.left_edge(clocks)[lane]);
      top[clocks] = operand(step, false, lane, matrix.top_edge(clocks)[lane]);
    }
  }

  scene.drain.resize(kLanes);
  if (!matrix.writes_in(0)) return scene;
  const Write write = matrix.write();
  const Step column = matrix.ticket(kDrainWriteAge).step;
  scene.drain_address = 'a' + std::to_string(write.address);
  for (int row = 0; row < kLanes; ++row) {
    Number& result = scene.drain[row].emplace(sum_in(column, {row, column.index}, write.word[row]));
    result.format = recording_.instruction(column.instruction).note.out;
    result.bits = kValueBits;
  }
  return scene;
}

std::vector<VectorStage> ChipReplay::vector_scene(const Machine& machine) const {
  enum { kValue, kCentre, kSum, kResult };
  std::vector<VectorStage> stages{{"read"}, {"max or mean"}, {"sum"}, {"result"}};
  const VectorUnit& vector = machine.vector();
  if (!vector.busy()) return stages;
  const TracedInstruction& traced = recording_.instruction(vector.address());
  const VectorLanes& lanes = vector.lanes();
  const Sweep sweep = vector.sweep();
  const bool centred = sweep == Sweep::kMax
                           ? vector.valid(kCentredAge)
                           : sweep != Sweep::kAdd && sweep != Sweep::kUnpack && sweep != Sweep::kMean;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (vector.valid(kValueAge)) {
      const bool second = vector.control().step(kValueAge).second;
      stages[kValue].lanes[lane] = {lanes.value[lane], second ? traced.note.w : traced.note.x};
    }
    if (centred) stages[kCentre].lanes[lane] = {lanes.centre[lane], traced.note.x};
    if (vector.valid(kSumAge) && sweep != Sweep::kMax)
      stages[kSum].lanes[lane] = {lanes.sum[lane], vector_sum_format(vector, traced, lane), kSumBits};
    if (vector.writing()) {
      stages[kResult].lanes[lane] = {lanes.result.values[lane], traced.note.out, kValueBits,
                                     activation_home(vector.write().address, lane)};
    }
  }
  return stages;
}

}  // namespace inkling::inspection
