// Replaces division. For each lane in turn, it finds a factor and a shift that together divide by the lane's
// total, or by the total's square root.
#pragma once

#include "core/tpu/machine/delay.h"
#include "core/tpu/machine/timing.h"

namespace inkling::tpu {

class FactorUnit {
 public:
  bool busy() const { return walk_.between(1, kLanes + kFactorStages - 1) != 0; }

  /// The totals must stay as they are from `start` until it is no longer busy.
  void clock(bool start, const Lanes<Sum>& totals, int epsilon, bool root);

  /// x * factor >> shift is x / total, or x / sqrt(total), with 15 fraction bits.
  int factor(int lane) const { return factors_[lane]; }
  int shift(int lane) const { return shifts_[lane]; }

 private:
  static_assert(kLanes + kFactorStages - 1 <= Flags::kOldest);

  Flags walk_;  // One flag walks along: at age 1 + stage + n, that stage works on lane n.
  Sum picked_ = 0;
  Sum total_ = 0;
  struct Measured {
    Sum total = 0;
    int exponent = 0;
  } measured_;
  struct Normalised {
    int mantissa = 0;
    int exponent = 0;
  } normalised_;
  struct LookedUp {
    int factor = 0;
    int shift = 0;
  } looked_up_;
  Lanes<int> factors_{};
  Lanes<int> shifts_{};
};

}  // namespace inkling::tpu
