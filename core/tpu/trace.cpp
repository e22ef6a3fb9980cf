#include "core/tpu/trace.h"

#include <numbers>

#include "core/compiler/layout.h"

namespace inkling::tpu {
namespace {

AttentionMap::Square read_head(const Memory& memory, int address, int head, double scale) {
  AttentionMap::Square square{};
  for (int token = 0; token < kTokens; ++token) {
    for (int other = 0; other < kTokens; ++other) {
      const int word = address + (head * kTokens * kTokens + value_index(token, other, kTokens)) / kLanes;
      square[token][other] = static_cast<float>(memory.activation(word)[token % kLanes] * scale);
    }
  }
  return square;
}

AttentionMap::Square exact_softmax(AttentionMap::Square rows) {
  for (auto& row : rows) {
    const float most = *std::ranges::max_element(row);
    float total = 0;
    for (float& value : row) total += value = std::exp(value - most);
    for (float& value : row) value /= total;
  }
  return rows;
}

void add_attention_maps(const TracedInstruction& softmax, const Memory& before, const Memory& after,
                        std::vector<AttentionMap>& maps) {
  const Instruction& instruction = softmax.instruction;
  for (int head = 0; head < instruction.count / kHalves; ++head) {
    const auto scores = read_head(before, instruction.x, head, std::numbers::ln2 / softmax.note.x.unit());
    maps.push_back({.layer = softmax.note.layer,
                    .head = softmax.note.head + head,
                    .scores = scores,
                    .table = read_head(after, instruction.out, head, 1 / kShareFormat.unit()),
                    .exact = exact_softmax(scores)});
  }
}

}  // namespace

Activity activity(const Machine& machine) {
  const MatrixUnit& matrix = machine.matrix();
  Activity result{.charged = machine.pc(),
                  .feeding = matrix.step(),
                  .draining = matrix.ticket(MatrixUnit::kWriteAge).step,
                  .vector = machine.vector().address(),
                  .sweep = machine.vector().sweep()};
  if (result.feeding) {
    result.cause = Cause::kBusy;
    result.charged = result.feeding.instruction;
  } else if (machine.vector().busy()) {
    result.cause = Cause::kStall;
    result.charged = result.vector;
  } else {
    for (int age = 0; age <= MatrixUnit::kWriteAge; ++age) {
      if (const Step draining = matrix.ticket(age).step) result.charged = draining.instruction;
    }
  }
  return result;
}

Trace trace(const std::shared_ptr<const Image>& image, const Program& program,
            std::span<const std::uint8_t> input) {
  Trace result;
  for (int address = program.entry; address < program.entry + program.size; ++address) {
    result.instructions.push_back({address, decode(image->code[address]), image->notes[address], -1, 0, {}});
  }
  const auto traced = [&](int address) -> TracedInstruction& {
    return result.instructions[address - program.entry];
  };

  Machine machine(image, program, input);
  Memory before_softmax;
  while (machine.busy()) {
    const int cycle = machine.cycles();
    const Activity now = result.cycles.emplace_back(activity(machine));
    ++result.account.cycles[static_cast<int>(now.cause)];
    ++traced(now.charged).account.cycles[static_cast<int>(now.cause)];
    for (const int address : {int{now.feeding.instruction}, int{now.draining.instruction}, now.vector}) {
      if (address < 0) continue;
      if (traced(address).first_cycle < 0) traced(address).first_cycle = cycle;
      traced(address).end_cycle = cycle + 1;
    }

    const bool softmax = now.vector >= 0 && traced(now.vector).instruction.opcode == Opcode::kSoftmax;
    if (softmax && traced(now.vector).first_cycle == cycle) before_softmax = machine.memory();
    machine.step();
    if (softmax && !machine.vector().busy()) {
      add_attention_maps(traced(now.vector), before_softmax, machine.memory(), result.attention);
    }
  }
  result.instructions.back().first_cycle = machine.cycles() - 1;
  result.instructions.back().end_cycle = machine.cycles();
  result.saturations = machine.saturations();
  return result;
}

}  // namespace inkling::tpu
