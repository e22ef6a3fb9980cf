// A snapshot's completion, and what it cost.
#pragma once

#include <QString>

#include "backends/backend.h"
#include "core/completer/completer.h"

namespace inkling {

/// The drawing at one moment. A session numbers its snapshots from 1.
struct Snapshot {
  std::int64_t number = 0;
  Grid ink;
  Order order{};

  /// Its naming pass, asking for every value.
  Query query() const { return {ink, {}, pen_of(order)}; }
};

struct Result {
  std::int64_t snapshot = 0;  ///< The number of the one that this answers.
  Completion completion;
  std::optional<Timing> naming;  ///< Of the naming pass alone. Nothing if the completer needed no pass.
  Timing whole{};                ///< Of every pass. The completer's own work is in its `wall` and its `host`.
};

/// Completer::complete(), or a test's stand-in.
using Complete = std::function<Completion(Predictor&, const Grid&, const Context&)>;

Result complete_and_time(const Complete& complete, Backend& backend, const Snapshot& snapshot,
                         const Context& context);

/// For the status bar. Each time in it is marked as measured or modelled.
QString latency_text(const Result& result);

}  // namespace inkling
