#include "core/completer/guesses.h"

#include <algorithm>

#include "core/completer/tuning.h"
#include "core/shapes/sampler.h"

namespace inkling {
namespace {

using namespace tuning;

/// The softmax of the scores, over the labels that the context allows. The likeliest few come first, in
/// order.
std::vector<Guess> guesses_from(const Prediction& naming, const std::vector<std::string>& labels,
                                const Catalogue& catalogue, const Context& context) {
  const float highest = std::ranges::max(std::span(naming.scores).first(labels.size()));
  std::vector<Guess> guesses;
  guesses.reserve(labels.size());
  float total = 1e-30F;
  for (Label label = 0; label < std::ssize(labels); ++label) {
    const std::string_view name = labels[label];
    Guess guess{label, std::exp(naming.scores[label] - highest), name == kUnnamedLabel ? "" : name};
    guess.entry = catalogue.find(name);
    if (guess.entry != nullptr) {
      if (context.pictures_only && guess.entry->shape->group == kLetters && name != context.pinned) continue;
      guess.probability *= guess.entry->prior;
    }
    total += guesses.emplace_back(guess).probability;
  }
  for (Guess& guess : guesses) guess.probability /= total;
  const auto sorted = guesses.begin() + std::min<std::ptrdiff_t>(kMostGuesses, std::ssize(guesses));
  std::ranges::partial_sort(guesses, sorted, {},
                            [](const Guess& guess) { return std::pair(-guess.probability, guess.label); });
  return guesses;
}

/// Keeps those worth fitting, and returns the rest. What is pinned or on show keeps a hinted pass, and so
/// competes on equal terms.
std::vector<Guess> narrow(std::vector<Guess>& guesses, const Context& context) {
  const std::string favoured = context.pinned.value_or(context.ghost ? context.ghost->shape : "");
  const auto found = std::ranges::find(guesses, favoured, &Guess::shape);
  if (found != guesses.end() && found - guesses.begin() >= std::ptrdiff_t{kHintedPasses})
    std::rotate(guesses.begin() + kHintedPasses - 1, found, found + 1);
  auto kept = std::min<std::size_t>(guesses.size(), kMostGuesses);
  while (kept > kHintedPasses + 1 && guesses[kept - 1].probability < kFaintestGuess) --kept;
  std::vector<Guess> rest(guesses.begin() + static_cast<std::ptrdiff_t>(kept), guesses.end());
  guesses.resize(kept);
  return rest;
}

}  // namespace

Guesses::Guesses(Predictor& predictor, const Catalogue& catalogue, const Grid& ink, const Context& context) {
  const Query query{.ink = ink, .hint = {}, .pen = pen_of(context.order) & ink, .brief = true};
  predictor.predict({&query, 1}, {&naming_, 1});
  const Heat& naming_heat = heats_.emplace_back(naming_.probabilities, ink);
  if (ink.empty()) return;

  // The naming pass already says where the rest of a nameless figure lies, so that gets no hinted pass.
  unnamed_.heat = &naming_heat;
  for (Guess& guess : guesses_from(naming_, predictor.labels(), catalogue, context)) {
    guess.heat = &naming_heat;
    (guess.shape.empty() ? unnamed_ : named_.emplace_back()) = guess;
    if (!guess.shape.empty() && guess.shape == context.pinned) pinned_.emplace_back(guess).probability = 1;
  }
  long_shots_ = narrow(named_, context);
  std::erase_if(long_shots_, [&](const Guess& guess) {
    return pinned() || guess.entry == nullptr || guess.entry->shape->sprites.empty();
  });

  std::vector<Guess>& likely = pinned() ? pinned_ : named_;
  std::vector<Query> queries(std::min(likely.size(), kHintedPasses), query);
  for (std::size_t i = 0; i < queries.size(); ++i) queries[i].hint = likely[i].label;
  std::vector<Prediction> predictions(queries.size());
  if (!queries.empty()) predictor.predict(queries, predictions);
  for (std::size_t i = 0; i < predictions.size(); ++i) {
    likely[i].hinted = true;
    likely[i].heat = &heats_.emplace_back(predictions[i].probabilities, ink);
  }
}

}  // namespace inkling
