// Runs matmul: the feeder reads a step's operands each clock, the array multiplies them, and the drain
// carries finished sums to memory while the next tile computes.
#pragma once

#include "core/tpu/machine/array.h"
#include "core/tpu/machine/memory.h"
#include "core/tpu/machine/pipeline.h"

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
};

class MatrixUnit {
 public:
  /// Whether it can start another instruction at this clock, which may be the last of the one before.
  bool ready() const { return !step_ || (last_step() && last_tile()); }
  /// Whether the drain will have the write port so many clocks from now.
  bool writes_in(int clocks) const { return tickets_[kDrainWriteAge - clocks].writes(); }
  Write write() const { return {tickets_[kDrainWriteAge].address, rescaler_.values, rescaler_.saturated}; }
  /// Whether this clock writes an instruction's last word.
  bool finishing() const {
    const Ticket& ticket = tickets_[kDrainWriteAge];
    return ticket.step && ticket.last_tile && ticket.last_column();
  }

  void clock(const Memory& memory);
  /// Comes after clock(), as part of the same edge.
  void start(const Instruction& instruction, int address);

  const Array& array() const { return array_; }
  /// The step of that age. The feeder is reading the one of age 0.
  Step step(int age = 0) const { return age == 0 ? step_ : steps_[age]; }
  /// The column of that age.
  const Ticket& ticket(int age) const { return age == 0 ? ticket_ : tickets_[age]; }
  /// The operands that will enter the array at the next clock, or so many later (up to 4).
  const Word& left_edge(int clocks = 0) const { return left_.due(clocks); }
  const Word& top_edge(int clocks = 0) const { return top_.due(clocks); }

 private:
  bool last_step() const { return step_.index == instruction_.length - 1; }
  bool last_tile() const { return step_.tile == instruction_.count - 1; }

  void drain();
  void issue_ticket();
  void feed(const Memory& memory);

  Instruction instruction_;
  Step step_;
  Delay<Step, kCellSumAge + 2 * kLanes> steps_;
  Flags first_;
  Skew<Value> left_, top_;  // The memories' registers, and then the skew.

  Array array_;

  Ticket ticket_;
  Delay<Ticket, kDrainWriteAge> tickets_;
  Flags draining_;
  Skew<Sum> picked_;
  Lanes<Sum> total_{};
  Rescaler rescaler_;
};

}  // namespace inkling::tpu
