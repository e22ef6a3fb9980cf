#include "core/tpu/simulator.h"

#include "core/tpu/machine/machine.h"

namespace inkling::tpu {

std::vector<Run> Simulator::run(const Program& program, std::span<const Bytes> inputs) {
  std::vector<Run> runs;
  for (const Bytes& input : inputs) {
    Machine machine(image_, program, input);
    machine.run();
    runs.push_back(machine.result());
    if (program.sieve) sift(runs.back().output, *program.sieve);
  }
  return runs;
}

}  // namespace inkling::tpu
