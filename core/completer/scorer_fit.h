// Fits the scorer on the sampler's own drawings: learning to rank, with a listwise softmax loss (ListNet).
#pragma once

#include <cstdint>
#include <functional>

#include "core/completer/scorer.h"

namespace inkling {

struct ScorerRecipe {
  int drawings = 200'000;
  int epochs = 10;
  std::uint64_t seed = 1;
};

/// `progress` is told how many drawings have been completed. The epochs that follow take a fifth as long.
Scorer fit_scorer(const Library& library, Predictor& predictor, const ScorerRecipe& recipe,
                  const std::function<void(int)>& progress = {});

}  // namespace inkling
