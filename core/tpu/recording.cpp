#include "core/tpu/recording.h"

#include <algorithm>

namespace inkling::tpu {

Recording::Recording(const std::shared_ptr<const Image>& image, const Program& program, const Bytes& input)
    : program_(program), trace_(tpu::trace(image, program, input)) {
  Machine machine(image, program, input);
  copies_.reserve(cycles() / kCopyInterval + 1);
  while (machine.busy()) {
    copies_.push_back(machine);
    machine.run(machine.cycles() + kCopyInterval);
  }
  int tiles = 0;
  for (const TracedInstruction& traced : trace_.instructions) {
    tiles_before_.push_back(tiles);
    if (traced.instruction.opcode == Opcode::kMatmul) tiles += traced.instruction.count;
  }
}

Machine Recording::machine_at(int cycle) const {
  Machine machine = copies_[std::clamp(cycle, 0, cycles() - 1) / kCopyInterval];
  machine.run(cycle);
  return machine;
}

std::vector<Run> Recorder::run(const Program& program, std::span<const Bytes> inputs) {
  std::vector<Run> runs;
  for (const Bytes& input : inputs) {
    runs.push_back(recordings_.emplace_back(image_, program, input).machine_at(INT32_MAX).result());
  }
  return runs;
}

}  // namespace inkling::tpu
