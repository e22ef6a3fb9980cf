#include "core/tpu/machine/sequencer.h"

namespace inkling::tpu {

void Sequencer::advance() {
  if (instruction_.opcode == Opcode::kHalt) {
    busy_ = false;
    return;
  }
  if (instruction_.opcode == Opcode::kMatmul) ++unfinished_;
  fetch(pc_ + 1);
}

void Sequencer::fetch(int address) {
  pc_ = address;
  instruction_ = address < std::ssize(code_) ? decode(code_[address]) : Instruction{};
  fetching_ = kReadLatency;
}

}  // namespace inkling::tpu
