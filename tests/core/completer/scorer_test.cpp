#include <gmock/gmock.h>

#include "core/completer/scorer_fit.h"
#include "core/error.h"
#include "core/model/safetensors.h"
#include "core/shapes/sampler.h"
#include "tests/core/completer/cases.h"

namespace inkling {
namespace {

/// Of the candidates that it ranks first, on drawings that it was not fitted to.
double mean_worth(const Scorer& scorer, const Library& library, Predictor& predictor) {
  constexpr int kDrawings = 300;
  const Catalogue catalogue(library);
  const Sampler sampler(library);
  Random random(99);
  double total = 0;
  for (int i = 0; i < kDrawings; ++i) {
    const Example example = sampler.sample(random);
    const Guesses guesses(predictor, catalogue, example.ink, {});
    const Ink ink(example.ink);
    const auto candidates = propose(guesses, ink);
    const auto features = describe(candidates, guesses, ink);
    const auto best =
        std::ranges::max_element(features, {}, [&](const Features& one) { return scorer.score(one); });
    total += worth(candidates[best - features.begin()].cells, example.ink, example.missing);
  }
  return total / kDrawings;
}

TEST(Scorer, AShortFitLearnsMuchOfWhatTheShippedOneKnows) {
  const Library library = shipped_library();
  const auto backend = shipped_backend();
  const double silent =
      mean_worth({}, library, *backend);  // Its ties go to the first candidate, which is silence.
  const double shipped = mean_worth(shipped_scorer(), library, *backend);
  const Scorer fitted = fit_scorer(library, *backend, {.drawings = 1000, .epochs = 10});
  EXPECT_GT(shipped, silent + 0.15);
  EXPECT_GT(mean_worth(parse_scorer(to_bytes(fitted)), library, *backend), (silent + shipped) / 2);
}

TEST(Scorer, OneForOtherFeaturesIsRefused) {
  Safetensors file;
  file.tensors["scorer"] = {{2}, {1, 2}};
  EXPECT_THAT([&] { parse_scorer(to_bytes(file)); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("fit-scorer")));
}

}  // namespace
}  // namespace inkling
