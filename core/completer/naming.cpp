#include "core/completer/naming.h"

#include <algorithm>

#include "core/completer/starts.h"

namespace inkling {
namespace {

using namespace tuning;

constexpr std::size_t kNamesShown = 5;

/// How ill the ink passes for a whole drawing of the shape.
float cost_if_finished(const Guess& guess, const Ink& ink, const Heat& nothing_more) {
  if (guess.entry == nullptr || guess.entry->patterns.empty()) return kMostFinishedCost;
  std::vector<Fit> fits;
  fits.reserve(guess.entry->patterns.size());
  for (const Pattern& pattern : guess.entry->patterns) fits.push_back(start_from_whole(pattern, ink));
  Fit fit = std::ranges::min(fits, {}, [](const Fit& one) { return one.misfit.cost(); });
  refine(fit, ink, nothing_more);
  fit.drawn.fill(true);
  refine(fit, ink, nothing_more);
  const auto missing = static_cast<float>(std::ranges::count(fit.drawn, false));
  return std::min(fit.misfit.cost() + kMissingBeadCost * missing, kMostFinishedCost);
}

/// The network names what a drawing may become, so to it a small ring is a sun. As far as the drawing is
/// finished, its names go instead to the shapes of which it is the whole.
void weigh_as_finished(std::vector<Name>& names, const std::vector<Guess>& guesses, const Ink& ink,
                       float finished) {
  const Heat nothing_more({}, ink.grid());
  std::vector<float> weights;
  float named = 0;
  float total = 1e-30F;
  for (const Guess& guess : guesses) {
    named += guess.probability;
    total += weights.emplace_back(guess.probability *
                                  std::exp(-kFinishedFitWeight * cost_if_finished(guess, ink, nothing_more)));
  }
  for (std::size_t i = 0; i < guesses.size(); ++i)
    names[i].probability = std::lerp(names[i].probability, named * weights[i] / total, finished);
}

}  // namespace

std::vector<Name> names_for(const std::vector<Suggestion>& suggestions, const Guesses& guesses,
                            const Ink& ink) {
  std::vector<Name> names;
  for (const Guess& guess : guesses.named()) names.push_back({std::string(guess.shape), guess.probability});
  const Suggestion& first = suggestions.front();
  const float finished =
      1 / (1 + std::exp(-guesses.naming().finished - (first.cells.empty() ? kLeftAloneOdds : 0)));
  if (finished > kLeastFinished && !ink.filled() && ink.size() <= kMostInkForLines)
    weigh_as_finished(names, guesses.named(), ink, finished);
  for (const Guess& guess : guesses.long_shots())
    names.push_back({std::string(guess.shape), guess.probability});
  std::ranges::stable_sort(names, std::greater{}, &Name::probability);

  std::vector<Name> shown;
  for (const Name& name : names) {
    const bool suggested =
        std::ranges::find(suggestions, name.shape, &Suggestion::shape) != suggestions.end();
    const bool pinned = guesses.pinned() && name.shape == guesses.likely().front().shape;
    if (suggested || pinned || shown.size() < kNamesShown)
      shown.insert(name.shape == first.shape ? shown.begin() : shown.end(), name);
  }
  return shown;
}

}  // namespace inkling
