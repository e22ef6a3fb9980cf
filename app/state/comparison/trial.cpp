#include "app/state/comparison/trial.h"

namespace inkling {
namespace {

constexpr std::chrono::milliseconds kSlice{2};

}  // namespace

Trial trial_of(const Result& result) {
  if (!result.naming) return {};
  const Completion& completion = result.completion;
  // An empty grid gets no more than the naming pass, which would pass for a very quick completion.
  return {result.naming,
          completion.ink.empty() ? std::nullopt : std::optional(result.whole),
          Answer{completion.ink, completion.naming, *result.naming},
          {}};
}

Trial TimedWork::time(Backend& backend, Span span) const {
  if (span == Span::kCompletion) return trial_of(complete(backend));
  Query brief = query;
  brief.brief = true;
  const Answer answer = ask(backend, brief);
  return {answer.timing, {}, answer, {}};
}

std::vector<Trial> TimedWork::time_for_a_slice(Backend& backend, Span span, std::int64_t most) const {
  const auto start = std::chrono::steady_clock::now();
  std::vector<Trial> trials;
  do {
    trials.push_back(time(backend, span));
  } while (std::ssize(trials) < most && std::chrono::steady_clock::now() - start < kSlice);
  return trials;
}

}  // namespace inkling
