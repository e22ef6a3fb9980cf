#include "core/completer/features.h"

#include <algorithm>
#include <tuple>

#include "core/completer/likeness.h"
#include "core/completer/mirror.h"
#include "core/grid/region.h"

namespace inkling {
namespace {

using namespace tuning;
using Kind = Candidate::Kind;

constexpr float kVoteTemperature = 1.4F;  // Costs are rough, so votes are spread wider than they say.
constexpr float kLeastVote = 0.03F;

float flag(bool value) { return value ? 1 : 0; }
float damped(float amount) { return std::log(1 + amount); }
float share(float part, float whole) { return part / std::max(whole, 1.0F); }

template <typename... Parts>
auto joined(const Parts&... parts) {
  return std::apply([](auto... values) { return std::array{values...}; }, std::tuple_cat(parts...));
}

/// The same for every candidate.
auto of_drawing(const Guesses& guesses, const Ink& ink) {
  const Grid& grid = ink.grid();
  float jumps = 0;
  for (int i = 1; i < ink.size() && ink.ordered(); ++i)
    jumps += flag(length(ink.cloud()[i] - ink.cloud()[i - 1]) > 1.5F);
  const Grid image = mirrored(grid, axis_of(ink.box()));
  return std::array{
      std::clamp(guesses.naming().finished, -8.0F, 8.0F),
      surprise(guesses.unnamed().probability),
      surprise(guesses.likely().empty() ? 0 : guesses.likely().front().probability),
      damped(guesses.heat().mass()),
      damped(ink.size()),
      static_cast<float>(ink.box().width()),
      static_cast<float>(ink.box().height()),
      share(blots(grid).count(), ink.size()),
      damped(std::ssize(ink.ends())),
      damped((ink.silhouette() - grid).count()),
      flag(image == grid),
      share((image & grid).count(), ink.size()),
      flag(ink.ordered()),
      share(jumps, ink.size()),
  };
}

auto of_kind(Kind kind) {
  std::array<float, Candidate::kKinds> which{};
  which[static_cast<int>(kind)] = 1;
  return which;
}

/// How well its shape explains the ink.
auto of_fit(const Candidate& candidate, const Ink& ink) {
  const Misfit& misfit = candidate.misfit;
  const Guess& guess = *candidate.guess;
  return std::array{
      surprise(guess.probability),
      flag(guess.hinted),
      flag(guess.shape.empty()),
      damped(misfit.strays),
      share(misfit.strays, ink.size()),
      damped(misfit.strain),
      misfit.skips,
      misfit.rarity,
      misfit.backwards,
      damped(misfit.ends),
  };
}

/// Whether the network expects its cells.
auto of_heat(const Candidate& candidate, const Footprint& print, const Heat& overall) {
  const Heat& own = *candidate.guess->heat;
  float exact = 0;
  float exact_overall = 0;
  for_each_cell(print.cells, [&](Cell cell) {
    exact += own.at(cell);
    exact_overall += overall.at(cell);
  });
  return std::array{
      candidate.agreement,
      &own == &overall ? candidate.agreement : overall.agreement(print.cells),
      share(exact, print.count),
      share(exact_overall, print.count),
      share(2 * exact_overall, print.count + overall.mass()),
      damped(own.mass()),
  };
}

/// What the finished drawing would look like.
auto of_picture(const Footprint& print, const Ink& ink) {
  const Grid whole = print.cells | ink.grid();
  const Box box = bounds(whole);
  const auto touches = [&](Cell cell) { return print.around.test(cell); };
  return std::array{
      damped(print.count),
      static_cast<float>(box.width()),
      static_cast<float>(box.height()),
      flag(!(print.around & ink.grid()).empty()),
      flag(ink.ordered() && touches(nearest_cell(ink.cloud()[ink.size() - 1]))),
      share(std::ranges::count_if(ink.ends(), touches), std::ssize(ink.ends())),
      damped(loose_ends(print.cells, ink.grid())),
      share(blots(whole).count() - blots(ink.grid()).count(), print.count),
      share((print.cells & dilated(ink.grid())).count(), print.count),
      damped((silhouette(whole) - whole - ink.silhouette()).count()),
      flag(is_symmetric(whole)),
  };
}

/// Whether the ink looks like one side of a symmetric figure.
std::array<float, 11> of_axis(const std::optional<Axis>& axis, const Ink& ink) {
  if (!axis) return {};
  const Reflection reflection(ink.grid(), *axis);
  const bool on_first_side = reflection.near_side == first_half(*axis);
  const int first = axis->upright ? ink.box().left : ink.box().top;
  const int last = axis->upright ? ink.box().right : ink.box().bottom;
  // The ink's last column before it stops: a cut through a figure leaves more there than a figure's edge
  // does.
  const int stop = on_first_side ? last : first;
  const Grid cut =
      ink.grid() & box_cells(axis->upright ? Box{stop, 0, stop, kSide} : Box{0, stop, kSide, stop});
  const int reach =
      on_first_side ? 2 * last - axis->sum : axis->sum - 2 * first;  // Past the axis, in half cells.
  return {
      flag(axis->upright),
      flag(axis->sum % 2 == 0),
      flag(on_first_side),
      static_cast<float>(std::min(reach, 8)),
      flag(reach == 0 || reach == -1),
      damped(reflection.past - reflection.inexact),
      damped(reflection.inexact),
      damped(reflection.skipped),
      flag(reflection.inexact + reflection.skipped == 0),
      damped(cut.count()),
      damped((cut - shifted(cut, axis->upright ? 0 : 1, axis->upright ? 1 : 0)).count()),
  };
}

}  // namespace

int loose_ends(const Grid& cells, const Grid& ink) {
  // Counts each cell's neighbours up to two, for all cells at once.
  const Grid all = cells | ink;
  Grid one;
  Grid two;
  for (int around = 0; around < 9; ++around) {
    if (around == 4) continue;
    const Grid next = shifted(all, around % 3 - 1, around / 3 - 1);
    two = two | (one & next);
    one = one | next;
  }
  return (cells - one).count() + (cells - two).count();
}

std::vector<Features> describe(std::span<const Candidate> candidates, const Guesses& guesses,
                               const Ink& ink) {
  // Each candidate that a shape stands behind has a cost, and by that a vote for all that are like itself.
  constexpr float kNoCost = 40;
  std::vector<Footprint> prints;
  std::vector<float> costs;
  float least = kNoCost;
  float least_if_finished = kNoCost;
  for (const Candidate& candidate : candidates) {
    prints.emplace_back(candidate.cells);
    const bool fitted = candidate.kind != Kind::kMirror && !candidate.guess->shape.empty();
    const float cost =
        candidate.misfit.cost() + surprise(candidate.guess->probability) - kHeatReward * candidate.agreement;
    costs.push_back(fitted ? std::min(cost, kNoCost) : kNoCost);
    float& best = candidate.kind == Kind::kLeave ? least_if_finished : least;
    best = std::min(best, costs.back());
  }
  std::vector<float> support(candidates.size());
  float votes = 0;
  for (std::size_t voter = 0; voter < candidates.size(); ++voter) {
    const float vote = std::exp((least - costs[voter]) / kVoteTemperature);
    if (vote < kLeastVote || costs[voter] == kNoCost || prints[voter].count == 0) continue;
    votes += vote;
    for (std::size_t i = 0; i < candidates.size(); ++i)
      support[i] += vote * sameness(prints[i], prints[voter]);
  }

  const auto drawing = of_drawing(guesses, ink);
  std::vector<Features> features;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Candidate& candidate = candidates[i];
    const std::array among_the_rest{share(support[i], votes), std::clamp(costs[i] - least, -6.0F, 12.0F),
                                    std::min(least, 20.0F),
                                    std::clamp(least_if_finished - least, -6.0F, 12.0F)};
    features.push_back(joined(drawing, of_kind(candidate.kind), of_fit(candidate, ink),
                              of_heat(candidate, prints[i], guesses.heat()), of_picture(prints[i], ink),
                              of_axis(candidate.axis, ink), among_the_rest));
  }
  return features;
}

}  // namespace inkling
