// Timing one backend on one drawing, for the latency dock and for `inkling-cli bench`.
#pragma once

#include <functional>

#include "app/state/comparison/agreement.h"
#include "app/state/comparison/record.h"
#include "app/state/session/result.h"

namespace inkling {

/// What came of it. Each part may be missing.
struct Trial {
  std::optional<Timing> pass;
  std::optional<Timing> completion;
  std::optional<Answer> brief;  ///< The naming pass that was timed.
  std::optional<Answer> full;   ///< Another, with every value. It is not timed.

  const std::optional<Timing>& of(Span span) const { return span == Span::kPass ? pass : completion; }
};

Trial trial_of(const Result& result);

/// A drawing to time. It owns its data, so any backend's thread may use it.
struct TimedWork {
  Query query;  ///< Of its naming pass, asking for every value.
  std::function<Result(Backend&)> complete;

  /// A completion begins with a naming pass, so that is timed too. Lets the backend's errors through.
  Trial time(Backend& backend, Span span) const;
  /// Again and again, until it should give way to the drawing: at least once, and at most `most` times.
  std::vector<Trial> time_for_a_slice(Backend& backend, Span span, std::int64_t most) const;
};

}  // namespace inkling
