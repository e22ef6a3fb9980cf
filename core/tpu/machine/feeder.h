// Walks through a matmul's tiles, asking for one word of each operand every clock. As a tile ends, it writes
// a ticket for each of the tile's columns. The next tile, or instruction, follows with no gap.
#pragma once

#include "core/tpu/machine/memory.h"

namespace inkling::tpu {

/// Which step of which tile some operands belong to. For those who watch: the RTL has no need of it.
struct Step {
  std::int16_t instruction = -1;  ///< Its address, or -1 for none.
  std::int16_t tile = 0;
  std::int16_t index = 0;

  explicit operator bool() const { return instruction >= 0; }
  friend bool operator==(const Step&, const Step&) = default;
};

/// Goes down the drain with one column of a finished tile, and says what becomes of it.
struct Ticket {
  Step step;  ///< Its index is the column.
  std::int16_t address = 0;
  std::uint8_t shift = 0;
  bool fold = false;
  bool relu = false;
  bool bytes = false;
  bool last_tile = false;

  bool last_column() const { return step.index == kLanes - 1; }
  bool writes() const { return step && (!fold || last_column()); }
  /// Whether it is its instruction's last.
  bool finishes() const { return step && last_tile && last_column(); }
};

/// What a matmul reads for one of its steps. A bias step reads no `x`.
inline Reads reads_of(const Instruction& matmul, Step step) {
  const int bias = matmul.bias ? 1 : 0;
  const int term = step.index - bias;
  const bool narrow = matmul.narrow && term >= 0;
  const int w = matmul.w + step.tile * matmul.w_step + (narrow ? bias + term / 2 : step.index);
  return {.x = term < 0 ? Reads::kNone : (matmul.x + term) & (kActivationWords - 1),
          .w = w & ((matmul.source == Source::kActivations ? kActivationWords : kWeightWords) - 1),
          .source = matmul.source,
          .part = narrow ? part_of(term) : Part::kWhole,
          .instruction = step.instruction};
}

class Feeder {
 public:
  /// Whether it can start another instruction at this clock, which may be the last of the one before.
  bool ready() const { return !step_ || (last_step() && last_tile()); }
  const Instruction& instruction() const { return instruction_; }
  Step step() const { return step_; }
  const Ticket& ticket() const { return ticket_; }

  /// While it has a step.
  Reads reads() const { return reads_of(instruction_, step_); }

  void clock() {
    write_ticket();
    if (!step_) return;
    if (!last_step()) {
      ++step_.index;
    } else if (!last_tile()) {
      ++step_.tile;
      step_.index = 0;
    } else {
      step_ = {};
    }
  }

  /// Comes after clock(), as part of the same edge.
  void start(const Instruction& instruction, int address) {
    instruction_ = instruction;
    step_ = {.instruction = static_cast<std::int16_t>(address)};
  }

 private:
  bool last_step() const { return step_.index == instruction_.length - 1; }
  bool last_tile() const { return step_.tile == instruction_.count - 1; }

  void write_ticket() {
    if (step_ && last_step()) {
      ticket_ = {.step = {step_.instruction, step_.tile, 0},
                 .address = static_cast<std::int16_t>(instruction_.out + step_.tile * instruction_.out_step),
                 .shift = static_cast<std::uint8_t>(instruction_.shift),
                 .fold = instruction_.fold,
                 .relu = instruction_.relu,
                 .bytes = instruction_.bytes,
                 .last_tile = last_tile()};
    } else if (ticket_.last_column()) {
      ticket_ = {};
    } else if (ticket_.step) {
      ++ticket_.step.index;
      if (!ticket_.fold) ++ticket_.address;
    }
  }

  Instruction instruction_;
  Step step_;
  Ticket ticket_;
};

}  // namespace inkling::tpu
