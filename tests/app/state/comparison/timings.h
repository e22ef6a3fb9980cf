#pragma once

#include "app/state/comparison/record.h"

namespace inkling {

inline Timing cpu_timing(double us) {
  return {.wall = Microseconds{us}, .host = Microseconds{us}, .chip = {}};
}

/// 600 us from pin to pin: 50 out, 200 on the chip and 350 back. The host takes 10.
inline Timing tpu_timing(double wall_us, bool simulated) {
  return {.wall = Microseconds{wall_us},
          .host = Microseconds{10},
          .chip = ChipTiming{Cycles{20'000}, 1'000'000, 12'000'000, 100, Microseconds{50}, Microseconds{350}},
          .simulated = simulated};
}

inline Record record_of(const std::string& name, const Timing& timing, Span span = Span::kPass,
                        Offload offload = Offload::kModel) {
  Record record({name, timing.chip ? "the TPU" : "the " + name, span, offload});
  record.add(1, timing);
  return record;
}

}  // namespace inkling
