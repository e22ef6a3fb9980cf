#include "core/tpu/machine/matrix_unit.h"

namespace inkling::tpu {

void MatrixUnit::clock(const Memory& memory) {
  const Step step = feeder_.step();
  const Instruction& instruction = feeder_.instruction();
  Word x{};
  Word w{};
  if (step) {
    const Reads reads = feeder_.reads();
    w = memory.w(reads);
    if (reads.x == Reads::kNone) {
      x.fill(static_cast<Value>(1 << instruction.x_shift));
    } else {
      x = memory.activation(reads.x);
    }
  }

  // Later stages go first, so that each reads what the one before it held until this clock.
  drain_.clock(feeder_.ticket(), array_);
  array_.clock(instruction.swap ? w : x, instruction.swap ? x : w, step && step.index == 0);
  steps_.clock(step);
  feeder_.clock();
}

}  // namespace inkling::tpu
