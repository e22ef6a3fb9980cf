#include "app/state/session/result.h"

#include <utility>

#include "app/state/session/text.h"
#include "backends/meter.h"

namespace inkling {

Result complete_and_time(const Complete& complete, Backend& backend, const Snapshot& snapshot,
                         const Context& context) {
  Result result;
  result.snapshot = snapshot.number;
  Meter meter(backend);
  const auto start = std::chrono::steady_clock::now();
  result.completion = complete(meter, snapshot.ink, context);
  const Microseconds wall = std::chrono::steady_clock::now() - start;
  result.naming = meter.first();
  result.whole = meter.total();
  result.whole.host += wall - std::exchange(result.whole.wall, wall);
  return result;
}

QString latency_text(const Result& result) {
  if (!result.naming) return {};
  const auto duration_text = [](Microseconds time) { return QString::fromStdString(text::duration(time)); };
  const Timing& pass = *result.naming;
  if (pass.simulated && pass.chip) {
    return QString("pass on chip and wire %1 modelled  ·  simulating the completion %2 measured")
        .arg(duration_text(pass.chip->pin_to_pin()), duration_text(result.whole.wall));
  }
  return QString("pass %1 measured  ·  completion %2 measured")
      .arg(duration_text(pass.wall), duration_text(result.whole.wall));
}

}  // namespace inkling
