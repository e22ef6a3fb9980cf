// Whether a design would fit the Basys 3's FPGA, by the two things that run out first.
#pragma once

#include <span>

#include "core/tpu/estimate/workload.h"

namespace inkling::estimate {

/// What the board's xc7a35t has, and the clock that our design is built for.
inline constexpr int kBasys3Dsps = 90;
inline constexpr int kBasys3BlockRams = 50;
inline constexpr int kBasys3Megahertz = 100;

/// What each chip would need.
struct Resources {
  std::int64_t dsps = 0;
  std::int64_t block_rams = 0;

  bool fit_basys3() const { return dsps <= kBasys3Dsps && block_rams <= kBasys3BlockRams; }
};

/// With the workload's weights on the chip, and the rest of the machine as ours has it.
Resources resources(const Design& design, std::span<const Stage> workload);

}  // namespace inkling::estimate
