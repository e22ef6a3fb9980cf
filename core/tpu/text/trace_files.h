// A run, cycle by cycle, for a spreadsheet or a waveform viewer.
#pragma once

#include <string>

#include "core/tpu/recording.h"

namespace inkling::tpu {

/// A cycle takes about 6 KB.
inline constexpr int kMaxVcdCycles = 10'000;

/// A heading, and a row for each cycle.
std::string trace_csv(const Recording& recording);

/// The four registers of all 64 cells, from cycle `first` to `last`. A register that holds no step is
/// unknown. Throws Error if the run does not have those cycles, or they are too many.
std::string cells_vcd(const Recording& recording, int first, int last);

}  // namespace inkling::tpu
