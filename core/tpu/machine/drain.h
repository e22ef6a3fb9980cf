// Carries finished sums to memory, a column a clock, while the array computes the next tile. A row's cells
// finish one after another, so one path out of each row is enough.
#pragma once

#include "core/tpu/machine/feeder.h"
#include "core/tpu/machine/rescaler.h"
#include "core/tpu/machine/systolic_array.h"

namespace inkling::tpu {

class Drain {
 public:
  /// For ages 1 to kDrainWriteAge.
  const Ticket& ticket(int age) const { return tickets_[age]; }
  /// Whether it will have the write port so many clocks from now.
  bool writes_in(int clocks) const { return tickets_[kDrainWriteAge - clocks].writes(); }
  /// Whether this clock writes an instruction's last word.
  bool finishing() const { return tickets_[kDrainWriteAge].finishes(); }

  /// If writes_in(0).
  Write write() const {
    const Ticket& ticket = tickets_[kDrainWriteAge];
    return {ticket.address % kActivationWords, rescaler_.values, rescaler_.saturated,
            ticket.step.instruction};
  }

  void clock(const Ticket& ticket, const SystolicArray& array) {
    if (valid_.between(kPickAge, kDrainWriteAge) != 0) move_sums(array);
    tickets_.clock(ticket);
    valid_.clock(static_cast<bool>(ticket.step));
  }

 private:
  static_assert(kDrainWriteAge <= Flags::kOldest);

  void move_sums(const SystolicArray& array);

  Delay<Ticket, kDrainWriteAge> tickets_;
  Flags valid_;
  Skew<Sum, kLanes> picked_;  // Undoes the skew: upper rows finish first, and wait for the lowest.
  Lanes<Sum> total_{};
  Rescaler rescaler_;
};

}  // namespace inkling::tpu
