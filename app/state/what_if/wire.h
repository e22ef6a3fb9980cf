// What the wire adds to a drawing's passes.
#pragma once

#include "app/state/what_if/scenario.h"
#include "app/state/what_if/subject.h"

namespace inkling::what_if {

/// For the whole batch.
struct WireTimes {
  Microseconds naming{};
  Microseconds completion{};
};

/// `naming` and `hinted` are the chip's times for one pass of each kind, on the whole batch.
WireTimes wire_times(const Scenario& scenario, const DrawingPasses& passes, Microseconds naming,
                     Microseconds hinted);

}  // namespace inkling::what_if
