#include "app/state/inspection/chip_replay.h"

#include "app/state/inspection/narration.h"
#include "app/state/session/text.h"
#include "core/tpu/text/disassembler.h"
#include "core/tpu/text/trace_files.h"

namespace inkling::inspection {

using namespace tpu;

namespace {

constexpr int kLargestShortNumber = 99;

Stretch::Kind vector_kind(Opcode opcode) {
  using enum Stretch::Kind;
  return opcode == Opcode::kSoftmax ? kSoftmax : opcode == Opcode::kNorm ? kNorm : kAdd;
}

std::string name_of(std::span<const NamedMatrix> matrices, const Home& home) {
  if (const auto found = locate(matrices, home); found && home.part == 0) {
    const auto [matrix, place] = *found;
    return matrix->name + '[' + std::to_string(place.row) + ", " + std::to_string(place.column) + ']';
  }
  return "Lane " + std::to_string(home.column) + (home.store == kInWeights ? " of w" : " of a") +
         std::to_string(home.row);
}

}  // namespace

std::optional<std::pair<const NamedMatrix*, Place>> locate(std::span<const NamedMatrix> matrices,
                                                           const Home& home) {
  for (const NamedMatrix& matrix : matrices) {
    const int word = home.row - matrix.address;
    if (matrix.in_weights() != (home.store == kInWeights) || word < 0 || word >= matrix.words()) continue;
    const int across_lanes = word / matrix.stride() * kLanes + home.column;
    const int along_words = word % matrix.stride();
    return std::pair(
        &matrix, matrix.in_weights() ? Place{along_words, across_lanes} : Place{across_lanes, along_words});
  }
  return std::nullopt;
}

ChipReplay::ChipReplay(const Assembly& assembly, int program)
    : image_(assembly.image),
      recording_(image_, image_->programs[program], assembly.data[program].input),
      matrices_(assembly.data[program].matrices) {
  survey(false);
}

ChipReplay::ChipReplay(std::shared_ptr<const Image> image, Recording recording)
    : image_(std::move(image)), recording_(std::move(recording)) {
  survey(true);
}

void ChipReplay::survey(bool opens_at_input) {
  filled_at_.assign(kActivationWords, INT32_MAX);
  std::fill_n(filled_at_.begin(), bands_for(recording_.program().input_bytes / sizeof(Value)), 0);
  std::optional<Opening> opening;
  for (Machine machine = recording_.machine_at(0); machine.busy(); machine.step()) {
    if (const auto write = machine.write()) {
      int& filled = filled_at_[write->address % kActivationWords];
      filled = std::min(filled, machine.cycles());
    }
    const MatrixUnit& matrix = machine.matrix();
    for (int lane = 0; lane < kLanes && (short_numbers_ || !opening); ++lane) {
      const Step step = matrix.step(kEdgeAge + lane);
      if (!step) continue;
      const Number left = operand(step, true, lane, matrix.left_edge()[lane]);
      for (const Number& each : {left, operand(step, false, lane, matrix.top_edge()[lane])})
        short_numbers_ &= each.format.fraction == 0 && std::abs(each.value) <= kLargestShortNumber;
      if (!opening && !opens_at_input) opening = {machine.cycles()};
      if (!opening && left.home && left.value != 0) opening = {machine.cycles() + 1, {lane, 0}};
    }
  }
  opening_ = opening.value_or(Opening{});
}

Bytes ChipReplay::input() const {
  Bytes bytes = to_bytes(recording_.machine_at(0).memory().activations);
  bytes.resize(recording_.program().input_bytes);
  return bytes;
}

bool ChipReplay::is_padding(const Home& home) const {
  const auto found = locate(matrices_, home);
  return found && (found->second.row >= found->first->rows || found->second.column >= found->first->columns);
}

Number ChipReplay::operand(Step step, bool from_left, int lane, Value value) const {
  const TracedInstruction& matmul = recording_.instruction(step.instruction);
  const Reads reads = reads_of(matmul.instruction, step);
  const bool is_w = from_left == matmul.instruction.swap;
  Number number{
      .value = value, .format = is_w ? matmul.note.w : matmul.note.x, .tile = recording_.tile_number(step)};
  if (!is_w && reads.x == Reads::kNone) return number;
  const Home home = is_w ? w_home(reads, lane) : activation_home(reads.x, lane);
  number.home = home;
  number.padding = is_padding(home);
  return number;
}

Number ChipReplay::sum_in(Step step, Place place, Sum value) const {
  const TracedInstruction& matmul = recording_.instruction(step.instruction);
  const Instruction& instruction = matmul.instruction;
  const Home home = activation_home(
      instruction.out + step.tile * instruction.out_step + (instruction.fold ? 0 : place.column), place.row);
  return {value,
          {matmul.note.x.fraction + matmul.note.w.fraction},
          kSumBits,
          home,
          recording_.tile_number(step),
          is_padding(home)};
}

std::string ChipReplay::summary() const {
  std::string words = text::count(cycles()) + " cycles, " + text::duration(Cycles{cycles()}) + " modelled\n" +
                      text::fixed(100 * recording_.utilisation(), 1) + "% of the array in use";
  if (const int stalls = recording_.trace().account[Cause::kStall])
    words += ", " + text::count(stalls) + " stalled";
  if (const int lost = recording_.trace().saturations)
    words += ". " + text::count(lost) + " overflowed 16 bits";
  return words;
}

std::vector<Stretch> ChipReplay::stretches() const {
  struct Unit {
    std::vector<Stretch> stretches;
    int address = -1;
  } array, vector;
  const auto extend = [&](Unit& unit, Stretch::Kind kind, int address, int cycle) {
    if (unit.address != address || unit.stretches.back().kind != kind) {
      const TracedInstruction& traced = recording_.instruction(unit.address = address);
      unit.stretches.push_back({kind, cycle, cycle, traced.note.name, traced.note.section,
                                traced.note.text() + '\n' + disassemble(traced.instruction)});
    }
    ++unit.stretches.back().end;
  };
  for (int cycle = 0; const Activity& now : recording_.trace().cycles) {
    using enum Stretch::Kind;
    extend(array,
           now.cause == Cause::kBusy   ? kMultiply
           : now.cause == Cause::kFill ? kFill
                                       : kStall,
           now.charged, cycle);
    if (now.vector >= 0)
      extend(vector, vector_kind(recording_.instruction(now.vector).instruction.opcode), now.vector, cycle);
    ++cycle;
  }
  std::ranges::move(vector.stretches, std::back_inserter(array.stretches));
  return array.stretches;
}

std::vector<int> ChipReplay::starts() const {
  std::vector<int> cycles;
  for (const TracedInstruction& traced : recording_.trace().instructions)
    cycles.push_back(traced.first_cycle);
  return cycles;
}

Scene ChipReplay::scene(int cycle) const {
  const auto machine = std::make_shared<const Machine>(recording_.machine_at(cycle));
  return {.array = array_scene(*machine),
          .vector = vector_scene(*machine),
          .matrices = matrix_scenes(machine),
          .doings = {array_doing(recording_, *machine), vector_doing(recording_, *machine)},
          .name_of = [matrices = matrices_](const Home& home) { return name_of(matrices, home); }};
}

std::string ChipReplay::trace_csv() const { return tpu::trace_csv(recording_); }

}  // namespace inkling::inspection
