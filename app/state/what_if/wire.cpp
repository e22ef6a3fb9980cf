#include "app/state/what_if/wire.h"

#include <cmath>
#include <vector>

#include "core/completer/completer.h"
#include "core/tpu/wire/wire.h"

namespace inkling::what_if {
namespace {

constexpr int kTokenBytes = 2 * kTokens * kWidth;
constexpr int kNamingInputBytes = 2 * kCells / 8;  // The ink and the pen.
constexpr int kHintedInputBytes = kNamingInputBytes + 2;

// What a brief pass sends depends on the drawing. These are near the medians for the shipped model.
constexpr serial::Transfer::Kept kNamingKept{.input = 16, .output = 178};
constexpr serial::Transfer::Kept kHintedKept{.input = 18, .output = 110};

}  // namespace

WireTimes wire_times(const Scenario& scenario, const DrawingPasses& passes, Microseconds naming,
                     Microseconds hinted) {
  if (scenario.baud == 0) return {};
  const int batch = scenario.design.batch;
  const double megahertz = scenario.design.megahertz;
  // Of `count` runs for each drawing, each of which takes the chip this long on the whole batch.
  const auto time = [&](serial::Transfer run, int count, Microseconds chip) {
    const std::int64_t runs = std::int64_t{count} * batch;
    if (!scenario.framed)
      return serial::wire_time((run.input_bytes + run.output_bytes) * runs, scenario.baud);
    run.cycles = std::llround(chip.count() * megahertz / batch);
    const auto [out, back] = serial::exposed_wire_time(std::vector(runs, run), scenario.baud, megahertz);
    return out + back;
  };
  if (scenario.offload == Offload::kAttention) {
    const Microseconds pass = time({kTokenBytes, 0, kTokenBytes}, passes.layers, naming / passes.layers);
    return {pass, (1 + kHintedPasses) * pass};
  }
  const Microseconds first = time({kNamingInputBytes, 0, kCells + 1 + passes.labels, kNamingKept}, 1, naming);
  return {first, first + time({kHintedInputBytes, 0, kCells, kHintedKept}, kHintedPasses, hinted)};
}

}  // namespace inkling::what_if
