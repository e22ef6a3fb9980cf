#include "core/completer/choice.h"

#include <algorithm>

#include "core/completer/likeness.h"
#include "core/completer/mirror.h"
#include "core/grid/region.h"

namespace inkling {
namespace {

using namespace tuning;
using Kind = Candidate::Kind;

/// Shares the cells out among the strokes that they lie on or lead to. Each part that is left over is a
/// stroke too. The one that starts at the pen comes first, then those that touch the ink.
std::vector<Grid> strokes_of(Grid cells, std::vector<Grid> strokes, const Ink& ink) {
  for (Grid& stroke : strokes) {
    stroke = stroke & cells;
    cells = cells - stroke;
  }
  for (Grid before; before != cells;) {
    before = cells;
    for (Grid& stroke : strokes) {
      stroke = stroke | (dilated(stroke) & cells);
      cells = cells - stroke;
    }
  }
  std::erase(strokes, Grid{});
  std::ranges::copy(components(cells), std::back_inserter(strokes));
  const Cell pen = nearest_cell(ink.cloud()[ink.size() - 1]);
  std::ranges::stable_sort(strokes, {}, [&](const Grid& stroke) {
    const Grid around = dilated(stroke);
    return ink.ordered() && around.test(pen) ? 0 : (around & ink.grid()).empty() ? 2 : 1;
  });
  return strokes;
}

/// What is left of the ghost, if all the ink since has gone onto it.
std::optional<Suggestion> traced_ghost(const Context& context, const Ink& ink) {
  if (!context.ghost || (context.pinned && *context.pinned != context.ghost->shape)) return {};
  const Suggestion& ghost = *context.ghost;
  const Grid rest = ghost.cells - ink.grid();
  if (ink.grid() == ghost.ink || !((ink.grid() ^ ghost.ink) - ghost.cells).empty() || rest.empty()) return {};
  return Suggestion{ghost.shape, rest, ink.grid(), strokes_of(rest, ghost.strokes, ink)};
}

/// Near a tie, this keeps things as they were.
float head_start(const Candidate& candidate, const std::optional<Suggestion>& shown) {
  const bool leave = candidate.kind == Kind::kLeave;
  if (!shown || shown->ink.count() < kFewestCells) return 0;
  if (shown->cells.empty()) return leave ? kStaysSilent : 0;
  if (leave) return kHeadStart / 2 - kStaysSpeaking;
  return candidate.guess->shape == shown->shape ? kHeadStart : 0;
}

/// From the sampler's drawings, which the scorer knows, to people's. A stencil is the same in both.
float correction(const Candidate& candidate) {
  if (candidate.kind == Kind::kStencil) return kStencilCorrection;
  return kTrustInHeat * candidate.agreement - kTrustInName * surprise(candidate.guess->probability) -
         kPlainness * std::log(std::min(static_cast<float>(candidate.cells.count()), kManyCells));
}

/// In mirror mode, the near half of a candidate stands on both sides of the axis.
void obey_mirror(std::vector<Candidate>& candidates, const Grid& ink, Axis axis) {
  for (Candidate& candidate : candidates) {
    const Grid first = candidate.cells & first_half(axis);
    const Grid half =
        2 * first.count() >= candidate.cells.count() ? first : candidate.cells - first_half({axis.sum - 1});
    const Grid both = half | mirrored(half, axis);
    const Grid cells = (both & mirrored(both, axis)) - ink;
    // What had to change much was not drawn about this axis.
    if (!cells.empty()) candidate.score += std::log(sameness(cells, candidate.cells) + kLeastOffAxis);
    candidate.cells = cells;
  }
  std::erase_if(candidates,
                [](const Candidate& one) { return one.cells.empty() && one.kind != Kind::kLeave; });
}

/// The network cannot say whether a pinned shape is finished, so that is left to the best fit.
bool is_finished_as_pinned(const std::vector<Candidate>& candidates) {
  return std::ranges::min(candidates, {}, [](const Candidate& candidate) {
           const bool fitted = !candidate.guess->shape.empty() && candidate.kind != Kind::kMirror;
           return fitted ? candidate.misfit.cost() : 1e9F;
         }).kind == Kind::kLeave;
}

/// A candidate is worth less once one like it is on offer.
void discount_repeats(std::vector<Candidate>& candidates, const Footprint& offered, bool is_mirror) {
  std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.cells == offered.cells; });
  for (Candidate& candidate : candidates) {
    // An axis is right to the cell or it is wrong.
    const float most = is_mirror && candidate.kind == Kind::kMirror ? kMirrorsAlike : kMostAlike;
    candidate.score += std::log(1 - most * sameness(candidate.cells, offered));
  }
}

/// Whether the ink could be exactly one side of a figure that this candidate completes.
bool is_exact_mirror(const Candidate& candidate, const Ink& ink) {
  if (candidate.kind != Kind::kMirror || !candidate.axis) return false;
  const Reflection reflection(ink.grid(), *candidate.axis);
  return reflection.inexact + reflection.skipped == 0;
}

/// Whether the ink is exactly its left or right half, or exactly a part of its stencil.
bool explains_every_cell(const Candidate& candidate, const Ink& ink) {
  if (candidate.kind == Kind::kStencil) return candidate.misfit.strays == 0;
  return candidate.axis && candidate.axis->upright && is_exact_mirror(candidate, ink);
}

}  // namespace

std::vector<Suggestion> choose(std::vector<Candidate> candidates, const Guesses& guesses, const Ink& ink,
                               const Context& context) {
  if (context.mirror) obey_mirror(candidates, ink.grid(), {*context.mirror});
  for (Candidate& candidate : candidates) {
    candidate.score +=
        head_start(candidate, context.ghost) + (candidate.kind == Kind::kLeave ? kSilenceBias : 0);
    if (ink.size() >= kLeastInkForExact && explains_every_cell(candidate, ink)) candidate.score += kExactBias;
  }
  const auto best = [&] { return std::ranges::max_element(candidates, {}, &Candidate::score); };
  const bool leave = guesses.pinned() ? is_finished_as_pinned(candidates) : best()->kind == Kind::kLeave;
  std::erase_if(candidates, [](const Candidate& candidate) { return candidate.kind == Kind::kLeave; });
  for (Candidate& candidate : candidates) candidate.score += correction(candidate);

  std::vector<Suggestion> suggestions;
  if (auto traced = traced_ghost(context, ink)) {
    discount_repeats(candidates, traced->cells, false);
    suggestions.push_back(std::move(*traced));
  }
  if (leave || candidates.empty()) suggestions.push_back({"", {}, ink.grid()});
  bool has_mirror = false;
  while (suggestions.size() < kMaxSuggestions && !candidates.empty()) {
    if (suggestions.size() + 1 == kMaxSuggestions && !has_mirror) {
      for (Candidate& candidate : candidates)
        candidate.score += is_exact_mirror(candidate, ink) ? kMirrorsMargin : 0;
    }
    const Candidate next = *best();
    suggestions.push_back(
        {std::string(next.guess->shape), next.cells, ink.grid(), strokes_of(next.cells, next.strokes, ink)});
    const bool is_mirror = std::ranges::any_of(candidates, [&](const Candidate& candidate) {
      return candidate.cells == next.cells && is_exact_mirror(candidate, ink);
    });
    has_mirror |= is_mirror;
    discount_repeats(candidates, next.cells, is_mirror);
  }
  return suggestions;
}

}  // namespace inkling
