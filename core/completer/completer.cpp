#include "core/completer/completer.h"

#include <algorithm>

#include "core/completer/choice.h"
#include "core/completer/naming.h"
#include "core/completer/scorer.h"
#include "core/completer/tidy.h"

namespace inkling {
namespace {

Probabilities overlay_for(const Suggestion& first, const Guesses& guesses) {
  if (first.cells.empty()) return {};
  const auto guess = std::ranges::find(guesses.likely(), first.shape, &Guess::shape);
  return (guess == guesses.likely().end() ? guesses.heat() : *guess->heat).probabilities();
}

}  // namespace

struct Completer::Knowledge {
  explicit Knowledge(const Library& library) : catalogue(library) {}

  Catalogue catalogue;
  Scorer scorer = shipped_scorer();
};

Grid thresholded(const Probabilities& probabilities, const Grid& ink, float threshold) {
  Grid cells;
  for (int i = 0; i < kCells; ++i) cells.set(Cell::at(i), probabilities[i] >= threshold);
  return cells - ink;
}

Completer::Completer(const Library& library) : knowledge_(std::make_shared<Knowledge>(library)) {}

Completion Completer::complete(Predictor& predictor, const Grid& grid, const Context& context) const {
  // What is it, and where would the rest lie?
  const Guesses guesses(predictor, knowledge_->catalogue, grid, context);
  Completion completion;
  completion.ink = grid;
  completion.naming = guesses.naming();
  if (grid.empty()) return completion;

  // Which clean endings are there, and what is each likely to be worth?
  const Ink ink(grid, context.order);
  std::vector<Candidate> candidates = propose(guesses, ink);
  const std::vector<Features> features = describe(candidates, guesses, ink);
  for (std::size_t i = 0; i < candidates.size(); ++i)
    candidates[i].score = knowledge_->scorer.score(features[i]);

  completion.suggestions = choose(std::move(candidates), guesses, ink, context);
  completion.names = names_for(completion.suggestions, guesses, ink);
  completion.overlay = overlay_for(completion.suggestions.front(), guesses);
  return completion;
}

std::vector<Tidied> Completer::tidy(const Completion& completion, const Context& context) const {
  return tidied(knowledge_->catalogue.library, completion, context);
}

}  // namespace inkling
