#include "core/tpu/trace.h"

namespace inkling::tpu {

Activity activity(const Machine& machine) {
  const MatrixUnit& matrix = machine.matrix();
  Activity result{.charged = machine.pc(),
                  .feeding = matrix.step(),
                  .draining = matrix.ticket(kDrainWriteAge).step,
                  .vector = machine.vector().address(),
                  .sweep = machine.vector().sweep()};
  if (result.feeding) {
    result.cause = Cause::kBusy;
    result.charged = result.feeding.instruction;
  } else if (machine.vector().busy()) {
    result.cause = Cause::kStall;
    result.charged = result.vector;
  } else {
    for (int age = 0; age <= kDrainWriteAge; ++age) {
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
    machine.step();
  }
  result.instructions.back().first_cycle = machine.cycles() - 1;
  result.instructions.back().end_cycle = machine.cycles();
  result.saturations = machine.saturations();
  return result;
}

}  // namespace inkling::tpu
