// Two stages that bring wide sums back to 16 bits: all of the machine's rounding and saturation.
#pragma once

#include <cstdint>

#include "core/tpu/number.h"

namespace inkling::tpu {

/// One for each lane.
struct Rescaler {
  Lanes<Sum> rounded{};
  Word values{};
  LaneBits saturated = 0;

  void shift(int lane, Sum sum, int bits) { rounded[lane] = round_shift(sum, bits); }

  /// ReLU and the clamp to a byte are asked for, and do not count as saturation.
  void clamp(bool relu = false, bool bytes = false) {
    Range range = bytes ? Range{INT8_MIN, INT8_MAX} : Range{};
    if (relu) range.low = 0;
    saturated = 0;
    for (int lane = 0; lane < kLanes; ++lane) {
      values[lane] = saturate(rounded[lane], range);
      const bool lost = relu ? rounded[lane] > values[lane] : rounded[lane] != values[lane];
      saturated |= static_cast<int>(lost && !bytes) << lane;
    }
  }
};

}  // namespace inkling::tpu
