#include "core/completer/candidates.h"

#include <algorithm>

#include "core/completer/closing.h"
#include "core/completer/ghost.h"
#include "core/completer/mirror.h"
#include "core/completer/starts.h"
#include "core/completer/stencil.h"
#include "core/completer/tuning.h"
#include "core/grid/region.h"

namespace inkling {
namespace {

using namespace tuning;
using Kind = Candidate::Kind;

struct Trial {
  const Guess* guess = nullptr;
  Fit fit;
  float cost = 0;
};

/// The cheapest come first.
void keep_best(std::vector<Trial>& trials, std::ptrdiff_t count) {
  for (Trial& trial : trials) trial.cost = trial.fit.misfit.cost() + surprise(trial.guess->probability);
  count = std::min(count, std::ssize(trials));
  std::ranges::partial_sort(trials, trials.begin() + count, {}, &Trial::cost);
  trials.resize(count);
}

/// A knock-out: the likeliest forms get rough fits, and the better fits get more rounds.
std::vector<Trial> fitted_forms(const Guesses& guesses, const Ink& ink) {
  std::vector<Trial> forms;
  for (const Guess& guess : guesses.likely()) {
    if (guess.entry == nullptr) continue;
    for (const Pattern& pattern : guess.entry->patterns) forms.push_back({&guess, Fit(pattern)});
  }
  keep_best(forms, kFormsStarted);

  std::vector<Trial> trials;
  for (const Trial& form : forms) {
    for (const Fit& start : starts_from_ink(*form.fit.pattern, ink)) trials.push_back({form.guess, start});
    trials.push_back({form.guess, start_from_heat(*form.fit.pattern, ink, *form.guess->heat)});
  }
  keep_best(trials, kFitsRefined);
  for (Trial& trial : trials) refine(trial.fit, ink, *trial.guess->heat);
  keep_best(trials, kFitsFinished);
  for (int round = 0; round < 2; ++round) {
    for (Trial& trial : trials) refine(trial.fit, ink, *trial.guess->heat);
  }
  keep_best(trials, kFitsFinished);
  return trials;
}

void propose_forms(const Guesses& guesses, const Ink& ink, std::vector<Candidate>& candidates) {
  int evened = 0;
  for (auto& [guess, fit, cost] : fitted_forms(guesses, ink)) {
    const Beads beads = settled(fit, ink, *guess->heat);
    Candidate form{.kind = Kind::kForm, .guess = guess, .misfit = fit.misfit};
    form.strokes = missing_strokes(fit, beads, ink);
    for (const Grid& stroke : form.strokes) form.cells = form.cells | stroke;
    if (form.cells.count() < kFewestCells) {
      candidates.push_back({.kind = Kind::kLeave, .guess = guess, .misfit = fit.misfit});
      // A cell or two are worth offering only to close a gap.
      if (silhouette(ink.grid() | form.cells) == (ink.silhouette() | form.cells)) continue;
    }
    candidates.push_back(form);

    for (const bool upright : {true, false}) {
      if (!fit.pattern->is_symmetric(upright) || evened == kFitsEvened) continue;
      ++evened;
      const Axis axis = likeliest_axis(ink, form.cells, upright);
      const Grid cells = evened_out(form.cells, ink.grid(), axis);
      if (!cells.empty() && cells != form.cells)
        candidates.push_back({Kind::kEvened, guess, cells, form.strokes, form.misfit, axis});
    }
  }
}

void propose_stencils(const Guess& guess, const Ink& ink, std::vector<Candidate>& candidates) {
  const auto propose_one = [&](Kind kind, const std::optional<Placing>& placing) {
    if (!placing) return;
    const Misfit misfit{.strays = static_cast<float>(placing->strays)};
    candidates.push_back({placing->cells.empty() ? Kind::kLeave : kind, &guess, placing->cells, {}, misfit});
  };
  for (const CleanVersion& version : guess.entry->shape->clean) {
    if (version.strokes.empty() || guess.hinted)
      propose_one(Kind::kStencil, place_stencil(version.cells, ink, *guess.heat));
  }
  if (ink.filled() && guess.hinted)
    propose_one(Kind::kSolid, place_solid(*guess.entry->shape, ink, *guess.heat));
}

/// The symmetric shape that is likely and expects these cells, or else no shape.
const Guess* name_for(const Grid& cells, const Guesses& guesses) {
  const auto merit = [&](const Guess& guess) {
    return kHeatReward * guess.heat->agreement(cells) - surprise(guess.probability);
  };
  const Guess* best = guesses.pinned() ? nullptr : &guesses.unnamed();
  for (const Guess& guess : guesses.likely()) {
    if (guess.entry == nullptr || !guess.entry->symmetric || guess.probability < kLeastNamed) continue;
    if (guess.heat->agreement(cells) < kLeastAgreement) continue;
    if (best == nullptr || merit(guess) > merit(*best)) best = &guess;
  }
  return best;
}

}  // namespace

std::vector<Candidate> propose(const Guesses& guesses, const Ink& ink) {
  std::vector<Candidate> candidates{{.kind = Kind::kLeave, .guess = &guesses.unnamed()}};
  if (ink.size() < kFewestCells && !guesses.pinned()) return candidates;

  if (!ink.filled() && ink.size() <= kMostInkForLines) propose_forms(guesses, ink, candidates);
  for (const Guess& guess : guesses.likely()) {
    if (guess.entry != nullptr) propose_stencils(guess, ink, candidates);
  }
  for (const Guess& guess : guesses.long_shots()) {
    if (ink.size() >= kLeastInkForLongShots) propose_stencils(guess, ink, candidates);
  }
  for (const auto& [axis, cells] : mirror_images(ink, guesses.heat())) {
    if (const Guess* guess = name_for(cells, guesses))
      candidates.push_back({Kind::kMirror, guess, cells, {}, {}, axis});
  }
  if (!guesses.pinned()) {
    const Grid cells = ink.filled() ? likely_area(ink, guesses.heat()) : closing_line(ink, guesses.heat());
    if (!cells.empty())
      candidates.push_back({ink.filled() ? Kind::kArea : Kind::kClosing, &guesses.unnamed(), cells});
  }
  for (Candidate& candidate : candidates)
    candidate.agreement = candidate.guess->heat->agreement(candidate.cells);
  return candidates;
}

}  // namespace inkling
