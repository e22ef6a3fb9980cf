#include "core/tpu/machine/machine.h"

#include <bit>

#include "core/error.h"
#include "core/tpu/machine/host_port.h"

namespace inkling::tpu {

Machine::Machine(std::shared_ptr<const Image> image, const Program& program,
                 std::span<const std::uint8_t> input)
    : image_(std::move(image)),
      output_bytes_(program.output_bytes),
      memory_{.weights = image_->weights},
      sequencer_(image_->code, program.entry) {
  if (std::ssize(input) != program.input_bytes) {
    throw Error("The " + program.name + " program takes " + std::to_string(program.input_bytes) +
                " bytes, not " + std::to_string(input.size()));
  }
  write_input(memory_, input);
}

void Machine::step() {
  if (!busy()) return;
  // Decide from the registers as they stand, and only then change them.
  const bool starts = wait() == Wait::kNone;
  const bool finishing = matrix_.finishing();
  const std::optional<Write> written = write();

  if (vector_.busy()) vector_.clock(memory_, port_taken());
  matrix_.clock(memory_);
  if (written) {
    memory_.activation(written->address) = written->word;
    if (written->saturated != 0) {
      saturations_ = std::min(saturations_ + std::popcount(written->saturated), kMostSaturations);
    }
  }

  const Instruction& next = sequencer_.instruction();
  if (starts && next.opcode == Opcode::kMatmul) {
    matrix_.start(next, pc());
  } else if (starts && next.opcode != Opcode::kHalt) {
    vector_.start(next, pc());
  }
  sequencer_.clock(starts, finishing);
}

void Machine::run(int until) {
  while (busy() && cycles() < until) step();
}

Bytes Machine::output() const { return read_output(memory_, output_bytes_, sequencer_.instruction().bytes); }

}  // namespace inkling::tpu
