// Runs add, unpack, softmax and norm. A row is a run of words, and each lane works on a row of its own, so no
// lane needs another's values.
//
// Softmax and norm have the same shape. One sweep finds the row's centre, one totals something of each
// value's distance from it, and one scales by a factor that comes from the total.
#pragma once

#include <optional>

#include "core/tpu/machine/factor_unit.h"
#include "core/tpu/machine/vector_control.h"
#include "core/tpu/machine/vector_lane.h"

namespace inkling::tpu {

class VectorUnit {
 public:
  bool busy() const { return control_.busy(); }
  bool writing() const { return control_.writing(); }
  /// If it is writing.
  Write write() const {
    return {control_.write_address(), lanes_.result.values, lanes_.saturated(), address()};
  }

  /// While it is busy. `port_taken` is as for VectorControl::issues().
  void clock(const Memory& memory, bool port_taken);
  /// Comes after clock(), as part of the same edge.
  void start(const Instruction& instruction, int address) { control_.start(instruction, address); }

  // For those who watch.

  std::optional<Reads> reads(const Memory& memory, bool port_taken) const;
  /// The instruction that it is on, or -1.
  int address() const { return control_.address(); }
  Sweep sweep() const { return control_.sweep(); }
  int row() const { return control_.row(); }
  bool valid(int age) const { return control_.valid(age); }
  const VectorControl& control() const { return control_; }
  const VectorLanes& lanes() const { return lanes_; }
  const FactorUnit& factors() const { return factors_; }

 private:
  /// What the memories gave for a step. Only norm's last sweep has a gain other than one, and a bias.
  struct Operands {
    Word word{};
    Value gain = 1 << kGainShift;
    Value bias = 0;
  };

  static Operands read(const Memory& memory, const Reads& reads);

  VectorControl control_;
  Delay<Operands, kGainedAge> operands_;
  VectorLanes lanes_;
  FactorUnit factors_;
};

}  // namespace inkling::tpu
