// When each register of the machine's pipelines holds a value. The RTL takes these numbers from here.
//
// A value's age is the number of clocks since it entered a pipeline. A stage "at age n" is the register that
// holds it then.
#pragma once

#include "core/tpu/number.h"

namespace inkling::tpu {

/// Clocks from an address to its word, in every memory.
inline constexpr int kReadLatency = 4;
/// Clocks from the host's address to its value.
inline constexpr int kHostLatency = kReadLatency + 2;

// A matmul's step, up to cell (0, 0). Cell (row, column) sees it row + column clocks later.
inline constexpr int kEdgeAge = kReadLatency + 1;
inline constexpr int kCellOperandAge = kEdgeAge + 1;
inline constexpr int kCellProductAge = kCellOperandAge + 1;
inline constexpr int kCellSumAge = kCellProductAge + 1;

// A ticket in the drain. A tile's last step makes its first. Row r is picked r clocks after row 0.
inline constexpr int kPickAge = kCellSumAge - 1;
inline constexpr int kAlignedAge = kPickAge + kLanes;
inline constexpr int kDrainWriteAge = kAlignedAge + 3;

// A step in the vector unit.
inline constexpr int kValueAge = kReadLatency + 1;
inline constexpr int kCentredAge = kValueAge + 1;
inline constexpr int kDistanceAge = kCentredAge + 1;
inline constexpr int kPowerAge = kDistanceAge + 1;
inline constexpr int kOperandAge = kPowerAge + 1;
inline constexpr int kProductAge = kOperandAge + 1;
inline constexpr int kSumAge = kProductAge + 1;
inline constexpr int kScaledAge = kSumAge + 2;
inline constexpr int kGainedAge = kScaledAge + 1;
inline constexpr int kBiasedAge = kGainedAge + 1;
inline constexpr int kVectorWriteAge = kBiasedAge + 2;

/// The factor unit takes a lane a clock through this many stages.
inline constexpr int kFactorStages = 6;

static_assert(kDrainWriteAge > kVectorWriteAge,
              "The drain must warn of a write before the vector unit starts a step that would meet it");

}  // namespace inkling::tpu
