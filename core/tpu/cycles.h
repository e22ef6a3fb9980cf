#pragma once

#include <chrono>
#include <cstdint>

namespace inkling {

using Microseconds = std::chrono::duration<double, std::micro>;

/// Ticks of the TPU's 100 MHz clock. They convert to any other duration, which is then modelled time.
using Cycles = std::chrono::duration<std::int64_t, std::ratio<1, 100'000'000>>;

}  // namespace inkling
