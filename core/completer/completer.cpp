#include "core/completer/completer.h"

#include <algorithm>
#include <map>

#include "core/completer/candidates.h"
#include "core/completer/likeness.h"
#include "core/completer/ranking.h"
#include "core/completer/silence.h"
#include "core/completer/structure.h"
#include "core/completer/tidy.h"
#include "core/grid/region.h"
#include "core/shapes/sampler.h"

namespace inkling {

namespace {

constexpr std::size_t kNamesShown = 5;
constexpr std::size_t kMostGuesses = 24;  // Those past the hinted ones make do with the naming pass.
constexpr float kFaintest = 0.001F;

/// The softmax of the scores, likeliest first.
std::vector<Guess> guesses_from(const Prediction& naming, const std::vector<std::string>& labels) {
  const float highest = std::ranges::max(std::span(naming.scores).first(labels.size()));
  std::vector<Guess> guesses(labels.size());
  float total = 0;
  for (Label label = 0; label < std::ssize(labels); ++label) {
    guesses[label].label = label;
    if (labels[label] != kUnnamedLabel) guesses[label].shape = labels[label];
    total += guesses[label].probability = std::exp(naming.scores[label] - highest);
  }
  for (Guess& guess : guesses) guess.probability /= total;
  std::ranges::stable_sort(guesses, std::greater{}, &Guess::probability);
  return guesses;
}

/// Narrows the guesses to those worth fitting. Returns whether that is the pinned shape alone.
bool narrow(std::vector<Guess>& guesses, const Context& context) {
  const auto pinned =
      context.pinned ? std::ranges::find(guesses, *context.pinned, &Guess::shape) : guesses.end();
  if (pinned != guesses.end()) {
    pinned->probability = 1;
    guesses = {*pinned};
    return true;
  }
  // The ghost's shape keeps a hinted pass, so that it competes on equal terms.
  const bool has_ghost = context.ghost && !context.ghost->cells.empty();
  const auto shown =
      has_ghost ? std::ranges::find(guesses, context.ghost->shape, &Guess::shape) : guesses.end();

  if (shown != guesses.end() && shown - guesses.begin() >= std::ptrdiff_t{kHintedPasses}) {
    std::rotate(guesses.begin() + kHintedPasses - 1, shown, shown + 1);
  }
  while (guesses.size() > kMostGuesses ||
         (guesses.size() > kHintedPasses && guesses.back().probability < kFaintest)) {
    guesses.pop_back();
  }
  return false;
}

/// What is left of the ghost, if all the ink since has gone onto it.
std::optional<Suggestion> traced_ghost(const Context& context, const Grid& ink) {
  if (!context.ghost || (context.pinned && *context.pinned != context.ghost->shape)) return {};
  const auto& [shape, cells, earlier_ink, strokes] = *context.ghost;
  const bool traced = ink != earlier_ink && ((ink ^ earlier_ink) - cells).empty();
  if (!traced || (cells - ink).empty()) return {};
  return Suggestion{shape, cells - ink, ink};
}

/// Near the line between a ghost and silence, this keeps things as they were.
float inertia(const Context& context) {
  if (!context.ghost || context.ghost->ink.count() < kFewestCells) return 0;
  return context.ghost->cells.empty() ? 0.6F : -1.0F;
}

/// Fills the list up with the best candidates that differ from those before them.
void add_suggestions(std::vector<Suggestion>& suggestions, const std::vector<Candidate>& candidates,
                     const Ink& ink) {
  for (const Candidate& candidate : candidates) {
    if (suggestions.size() == kMaxSuggestions) return;
    const auto repeats = [&](const Grid& cells) {
      return std::ranges::any_of(suggestions, [&](const Suggestion& other) {
        const float alike = likeness(other.cells, cells);
        if (other.shape == candidate.guess->shape) return alike > 0.7F;
        // A smile and a frown are within a cell of each other, so two likely shapes must also share cells.
        const bool overlap = (other.cells & cells).count() >= 0.3F * (other.cells | cells).count();
        return alike > 0.8F && (overlap || candidate.guess->probability < 0.03F);
      });
    };
    if (repeats(candidate.cells)) continue;
    const Grid cells = candidate.is_sprite ? candidate.cells : made_symmetric(candidate.cells, ink);
    if (!repeats(cells)) suggestions.push_back({std::string(candidate.guess->shape), cells, ink.grid()});
  }
}

}  // namespace

struct Completer::Catalogue : std::map<std::string, Stencils, std::less<>> {
  Library library;
};

Grid thresholded(const Probabilities& probabilities, const Grid& ink, float threshold) {
  Grid cells;
  for (int i = 0; i < kCells; ++i) cells.set(Cell::at(i), probabilities[i] >= threshold);
  return cells - ink;
}

Completer::Completer(const Library& library) {
  auto catalogue = std::make_shared<Catalogue>();
  for (const Shape& shape : library.shapes) {
    (*catalogue)[shape.name] = {{shape.forms.begin(), shape.forms.end()}, shape.sprites};
  }
  catalogue->library = library;
  catalogue_ = std::move(catalogue);
}

Completion Completer::complete(Predictor& predictor, const Grid& grid, const Context& context) const {
  // What is it?
  Completion completion;
  completion.ink = grid;
  const Query naming{grid, {}, pen_of(context.order), true};
  predictor.predict({&naming, 1}, {&completion.naming, 1});
  if (grid.empty()) return completion;
  std::vector<Guess> guesses = guesses_from(completion.naming, predictor.labels());
  float unnamed = 0;
  for (const Guess& guess : guesses) {
    if (guess.shape.empty()) {
      unnamed = guess.probability;
    } else if (completion.names.size() < kNamesShown) {
      completion.names.push_back({std::string(guess.shape), guess.probability});
    }
  }

  // If it is one of those, where is the rest?
  const bool pinned = narrow(guesses, context);
  std::vector<Query> queries(std::min(guesses.size(), kHintedPasses));
  for (std::size_t i = 0; i < queries.size(); ++i) queries[i] = {grid, guesses[i].label, naming.pen, true};
  std::vector<Prediction> hinted(queries.size());
  predictor.predict(queries, hinted);
  std::vector<Heat> heats;
  heats.reserve(hinted.size() + 1);
  for (const Prediction& prediction : hinted) heats.emplace_back(prediction.probabilities, grid);
  const Heat& naming_heat = heats.emplace_back(completion.naming.probabilities, grid);
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    const auto found = catalogue_->find(guesses[i].shape);
    guesses[i].stencils = found == catalogue_->end() ? nullptr : &found->second;
    guesses[i].heat = &heats[std::min(i, hinted.size())];
  }

  // Which clean lines agree best with all that?
  const Ink ink(grid);
  std::vector<Candidate> candidates = propose(guesses, ink);
  const bool leading_sprite = sprite_leads(candidates);
  const float fits_finished = remove_finished(candidates);
  rank(candidates, ink, pinned ? heats.front() : naming_heat, context.ghost);
  const Guess& leader = candidates.empty() ? guesses.front() : *candidates.front().guess;
  completion.overlay = (leader.shape.empty() ? naming_heat : *leader.heat).probabilities();

  // Is the best of them better than nothing?
  const auto is_silent = [&] {
    if (candidates.empty()) return true;
    // The network cannot say whether a pinned shape is finished, and a sprite is finished when it is whole.
    if (pinned || leading_sprite) return fits_finished > 0;
    const float against =
        std::max(case_for_finished(completion.naming.finished, fits_finished, candidates[0]),
                 case_for_scribble(unnamed, naming_heat, candidates[0]));
    return grid.count() < kFewestCells || against + inertia(context) > 0;
  };
  if (auto traced = traced_ghost(context, grid)) {
    completion.suggestions.push_back(std::move(*traced));
  } else if (is_silent()) {
    completion.suggestions.push_back({"", {}, grid});
  }
  add_suggestions(completion.suggestions, candidates, ink);
  for (Suggestion& suggestion : completion.suggestions) suggestion.strokes = components(suggestion.cells);
  if (completion.suggestions.front().cells.empty()) completion.overlay = {};
  return completion;
}

std::vector<Tidied> Completer::tidy(const Completion& completion, const Context& context) const {
  return tidied(catalogue_->library, completion, context);
}

}  // namespace inkling
