// Runs matmul. At any clock the feeder may be reading one tile, the array multiplying another, and the drain
// writing a third.
#pragma once

#include <optional>

#include "core/tpu/machine/drain.h"
#include "core/tpu/machine/feeder.h"
#include "core/tpu/machine/systolic_array.h"

namespace inkling::tpu {

class MatrixUnit {
 public:
  bool ready() const { return feeder_.ready(); }
  bool writes_in(int clocks) const { return drain_.writes_in(clocks); }
  Write write() const { return drain_.write(); }
  bool finishing() const { return drain_.finishing(); }

  void clock(const Memory& memory);
  /// Comes after clock(), as part of the same edge.
  void start(const Instruction& instruction, int address) { feeder_.start(instruction, address); }

  // For those who watch.

  const SystolicArray& array() const { return array_; }
  std::optional<Reads> reads() const {
    return feeder_.step() ? std::optional(feeder_.reads()) : std::nullopt;
  }
  /// The step of that age. The feeder is reading the one of age 0.
  Step step(int age = 0) const { return age == 0 ? feeder_.step() : steps_[age]; }
  /// The column of that age.
  const Ticket& ticket(int age) const { return age == 0 ? feeder_.ticket() : drain_.ticket(age); }
  /// The operands that will enter the array at the next clock, or so many later. Lane n is known up to
  /// kReadLatency + n clocks ahead.
  const Word& left_edge(int clocks = 0) const { return array_.left_skew.due(clocks); }
  const Word& top_edge(int clocks = 0) const { return array_.top_skew.due(clocks); }

 private:
  Feeder feeder_;
  SystolicArray array_;
  Drain drain_;
  Delay<Step, kCellSumAge + kCrossingClocks> steps_;
};

}  // namespace inkling::tpu
