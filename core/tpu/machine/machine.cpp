#include "core/tpu/machine/machine.h"

#include "core/error.h"

namespace inkling::tpu {

Machine::Machine(std::shared_ptr<const Image> image, const Program& program,
                 std::span<const std::uint8_t> input)
    : image_(std::move(image)), output_bytes_(program.output_bytes), memory_{.weights = image_->weights} {
  if (std::ssize(input) != program.input_bytes) {
    throw Error("The " + program.name + " program takes " + std::to_string(program.input_bytes) +
                " bytes, not " + std::to_string(input.size()));
  }
  for (int n = 0; n < program.input_bytes / 2; ++n)
    memory_.activation(n / kLanes)[n % kLanes] = value_at(input, n);
  memory_.hint = memory_.activation(kHintValue / kLanes)[kHintValue % kLanes];
  fetch(program.entry);
}

void Machine::step() {
  if (!busy_) return;
  // Decide from the registers as they stand, and only then change them.
  const bool starts = fetch_wait_ == 0 && may_start();
  const bool drains = matrix_.writes_in(0);
  const bool writes = drains || vector_.writing();
  Write write;
  if (writes) write = drains ? matrix_.write() : vector_.write();
  if (drains && matrix_.finishing()) --unfinished_;

  if (vector_.busy()) vector_.clock(memory_, matrix_.writes_in(kVectorWriteAge));
  matrix_.clock(memory_);
  if (writes) {
    memory_.activation(write.address) = write.word;
    if (write.saturated != 0)
      saturations_ = std::min(saturations_ + std::popcount(write.saturated), kMostSaturations);
  }
  if (fetch_wait_ > 0) --fetch_wait_;
  if (starts) start();
  ++cycles_;
}

void Machine::run(int until) {
  while (busy_ && cycles_ < until) step();
}

Bytes Machine::output() const {
  Bytes bytes;
  for (int n = 0; std::ssize(bytes) < output_bytes_; ++n) {
    const Value value = memory_.activation(kOutputWord + n / kLanes)[n % kLanes];
    if (next_.bytes) {
      bytes.push_back(static_cast<std::uint8_t>(value));
    } else {
      append(bytes, value);
    }
  }
  return bytes;
}

void Machine::fetch(int address) {
  pc_ = address;
  next_ = address < std::ssize(image_->code) ? decode(image_->code[address]) : Instruction{};
  fetch_wait_ = kReadLatency;
}

bool Machine::may_start() const {
  if (next_.opcode == Opcode::kHalt) return unfinished_ == 0 && !vector_.busy();
  if (unfinished_ > next_.overlap) return false;
  if (next_.opcode != Opcode::kMatmul) return !vector_.busy();
  return matrix_.ready() && (next_.beside_vector || !vector_.busy());
}

void Machine::start() {
  if (next_.opcode == Opcode::kHalt) {
    busy_ = false;
    return;
  }
  if (next_.opcode == Opcode::kMatmul) {
    matrix_.start(next_, pc_);
    ++unfinished_;
  } else {
    vector_.start(next_, pc_);
  }
  fetch(pc_ + 1);
}

}  // namespace inkling::tpu
