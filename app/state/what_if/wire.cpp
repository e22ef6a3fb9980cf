#include "app/state/what_if/wire.h"

#include <cmath>

namespace inkling::what_if {

using serial::Transfer;

namespace {

constexpr int kTokenBytes = 2 * kTokens * kWidth;  // In Q8.8.

/// For runs that the host asks for together, once for each drawing. Each takes `chip` on the whole batch.
Microseconds waits_for(const Scenario& scenario, std::span<const Transfer> of_a_drawing, Microseconds chip) {
  const estimate::Design& design = scenario.design;
  std::vector<Transfer> runs;
  std::int64_t bare_bytes = 0;
  for (int drawing = 0; drawing < design.batch; ++drawing) {
    for (Transfer run : of_a_drawing) {
      run.cycles = std::llround(chip.count() * design.megahertz / design.batch);
      bare_bytes += run.input_bytes + run.output_bytes;
      runs.push_back(run);
    }
  }
  if (!scenario.framed) return serial::wire_time(bare_bytes, scenario.baud);
  const auto [out, back] = serial::exposed_wire_time(runs, scenario.baud, design.megahertz);
  return out + back;
}

}  // namespace

WireTimes wire_times(const Scenario& scenario, const DrawingPasses& passes, Microseconds naming,
                     Microseconds hinted) {
  if (scenario.baud == 0) return {};
  const std::span transfers = passes.transfers;
  if (scenario.offload == Offload::kAttention) {
    const Transfer tokens{.input_bytes = kTokenBytes, .output_bytes = kTokenBytes};
    const Microseconds pass = passes.layers * waits_for(scenario, {&tokens, 1}, naming / passes.layers);
    return {pass, transfers.size() * pass};
  }
  const Microseconds first = waits_for(scenario, transfers.first(1), naming);
  return {first, first + waits_for(scenario, transfers.subspan(1), hinted)};
}

}  // namespace inkling::what_if
