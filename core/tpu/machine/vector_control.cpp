#include "core/tpu/machine/vector_control.h"

namespace inkling::tpu {
namespace {

Sweep first_sweep(Opcode opcode) {
  switch (opcode) {
    case Opcode::kUnpack:
      return Sweep::kUnpack;
    case Opcode::kSoftmax:
      return Sweep::kMax;
    case Opcode::kNorm:
      return Sweep::kMean;
    default:
      return Sweep::kAdd;
  }
}

}  // namespace

// Add reads x and w by turns. Norm's last sweep reads both at once.
Reads VectorControl::reads(int hint_word) const {
  Reads result{.source = instruction_.source, .instruction = address_};
  if (!second_) {
    const int row_start = instruction_.x + row_ * instruction_.length;
    result.x = (row_start + (sweep_ == Sweep::kUnpack ? 0 : index_)) % kActivationWords;
  }
  if (second_ || sweep_ == Sweep::kScale) {
    const int w_start = instruction_.w + (instruction_.source == Source::kHint ? hint_word : 0);
    result.w = w_start + (instruction_.narrow ? index_ / 2 : index_);
    result.w &= (instruction_.source == Source::kActivations ? kActivationWords : kWeightWords) - 1;
    if (instruction_.narrow) result.part = part_of(index_);
  }
  return result;
}

void VectorControl::clock(bool port_taken, bool factors_busy) {
  const bool empty =
      valid_.between(1, kSumAge) == 0 && results_.between(1, kVectorWriteAge) == 0 && !factors_busy;
  const bool valid = issues(port_taken);
  const bool ends_word = word_done();
  const VectorStep step{.index = static_cast<std::uint8_t>(index_),
                        .first = writes() ? !second_ : index_ == 0,
                        .second = second_,
                        .last = ends_word && index_ == instruction_.length - 1};

  if (writing()) ++write_address_;
  steps_.clock(step);
  valid_.clock(valid);
  results_.clock(valid && (writes() ? ends_word : sweep_ == Sweep::kMean && step.last));

  if (valid) {
    second_ = !ends_word;
    if (ends_word) ++index_;
    reading_ = !step.last;
  } else if (!reading_ && empty) {
    end_sweep();
  }
}

void VectorControl::start(const Instruction& instruction, int address) {
  instruction_ = instruction;
  address_ = address;
  row_ = 0;
  write_address_ = instruction.out;
  begin_sweep(first_sweep(instruction.opcode));
}

void VectorControl::begin_sweep(Sweep sweep) {
  sweep_ = sweep;
  reading_ = true;
  index_ = 0;
}

void VectorControl::end_sweep() {
  if (!writes()) {
    begin_sweep(static_cast<Sweep>(static_cast<int>(sweep_) + 1));
  } else if (++row_ < instruction_.count) {
    begin_sweep(first_sweep(instruction_.opcode));
  } else {
    address_ = -1;
  }
}

}  // namespace inkling::tpu
