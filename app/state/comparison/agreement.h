// Whether two backends gave the same answer to the same drawing.
#pragma once

#include <optional>
#include <string>

#include "backends/backend.h"

namespace inkling {

/// A naming pass: its input, its output and its cost.
struct Answer {
  Grid ink;
  Prediction prediction;
  Timing timing;
};

Answer ask(Backend& backend, const Query& query);

/// Nothing if every output bit and the count of cycles are the same.
std::optional<std::string> first_difference(const Answer& a, const Answer& b);

/// How far a prediction is from a reference. Inked cells are left out, as their probabilities mean nothing.
struct Difference {
  Grid ink;
  Probabilities cells{};  ///< The prediction less the reference.
  float mean = 0;         ///< Of the absolute differences.
  float worst = 0;
  Grid flipped;  ///< The cells that only one of the two puts over the default threshold.
  bool same_name = true;

  /// Such as "mean 0.0004, worst 0.0071; no cell flips; same leading name".
  std::string summary() const;
};

Difference difference(const Grid& ink, const Prediction& prediction, const Prediction& reference, int labels);

}  // namespace inkling
