#include "core/tpu/machine/factor_unit.h"

#include "core/tpu/tables.h"

namespace inkling::tpu {

void FactorUnit::clock(bool start, const Lanes<Sum>& totals, int epsilon, bool root) {
  // The lane that a stage is working on, or kLanes or more if it has none.
  const auto lane_at = [this](int stage) {
    return std::countr_zero(walk_.between(1 + stage, kLanes + stage));
  };

  if (busy()) {
    if (const int lane = lane_at(kFactorStages - 1); lane < kLanes) {
      factors_[lane] = looked_up_.factor;
      shifts_[lane] = looked_up_.shift;
    }
    const auto [mantissa, exponent] = normalised_;
    const Table& roots = exponent % 2 == 0 ? tables().even_root : tables().odd_root;
    looked_up_ = {(root ? roots : tables().reciprocal)[mantissa], root ? exponent / 2 : exponent};
    normalised_ = {static_cast<int>((measured_.total << kTableBits >> measured_.exponent) % kTableSize),
                   measured_.exponent};
    measured_ = {total_, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(total_ | 1))) - 1};
    total_ = picked_ + epsilon;
    if (const int lane = lane_at(0); lane < kLanes) picked_ = totals[lane];
  }
  walk_.clock(start);
}

}  // namespace inkling::tpu
