#include "app/state/what_if/wire.h"

#include "backends/serial/wire.h"
#include "core/completer/completer.h"

namespace inkling::what_if {

WireTimes wire_times(const Scenario& scenario, const DrawingPasses& passes, Microseconds /*naming*/,
                     Microseconds /*hinted*/) {
  if (scenario.baud == 0) return {};
  const auto time = [&](int in, int out, std::int64_t runs) {
    runs *= scenario.design.batch;
    const auto traffic =
        scenario.framed ? serial::run_traffic(in, out, runs) : serial::Traffic{in * runs, out * runs};
    return serial::wire_time(traffic.out + traffic.back, scenario.baud);
  };
  if (scenario.offload == Offload::kAttention) {
    const Microseconds pass = time(2 * kTokens * kWidth, 2 * kTokens * kWidth, passes.layers);
    return {pass, (1 + kHintedPasses) * pass};
  }
  const Microseconds naming = time(kCells / 8, kCells + 8 * (passes.labels / 8 + 1), 1);
  return {naming, naming + time(kCells / 8 + 2, kCells, kHintedPasses)};
}

}  // namespace inkling::what_if
