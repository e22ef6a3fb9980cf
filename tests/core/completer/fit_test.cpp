// The completer's geometry, with no network.
#include "core/completer/fit.h"

#include <gtest/gtest.h>

#include <numeric>

#include "core/completer/closing.h"
#include "core/completer/ghost.h"
#include "core/completer/matching.h"
#include "core/completer/mirror.h"
#include "core/completer/ruler.h"
#include "core/completer/starts.h"
#include "core/completer/stencil.h"
#include "core/grid/region.h"
#include "tests/core/completer/cases.h"
#include "tests/grids.h"

namespace inkling {
namespace {

Heat heat_on(const Grid& cells, const Grid& ink) {
  Probabilities probabilities{};
  for (const Cell cell : cells.cells()) probabilities[cell.index()] = 0.6F;
  return {probabilities, ink};
}

Grid joined(const std::vector<Grid>& strokes) {
  return std::accumulate(strokes.begin(), strokes.end(), Grid{}, std::bit_or{});
}

Grid fitted(const std::string& strokes, const Grid& grid, const Grid& hot) {
  const Pattern pattern(parse_library("shape s\nform = " + strokes).shapes[0].forms[0]);
  const Ink ink(grid);
  const Heat heat = heat_on(hot, grid);
  std::vector<Fit> fits = starts_from_ink(pattern, ink);
  for (Fit& fit : fits) {
    for (int round = 0; round < 4; ++round) refine(fit, ink, heat);
  }
  Fit best = std::ranges::min(fits, {}, [](const Fit& fit) { return fit.misfit.cost(); });
  const Beads beads = settled(best, ink, heat);
  return joined(missing_strokes(best, beads, ink));
}

TEST(Fit, TakesItsSizeFromTheInk) {
  const Grid ink = line({3, 2}, {3, 12}) | line({3, 12}, {13, 12});
  EXPECT_EQ(fitted("0,0 0,1 1,1 1,0 0,0", ink, {}), (line({13, 12}, {13, 2}) | line({13, 2}, {3, 2})) - ink);
}

TEST(Fit, KeepsTheInksSlant) {
  const Grid ink = line({5, 2}, {2, 12}) | line({2, 12}, {11, 12});
  const Grid ghost = fitted("0,0 0,1 1,1 1,0 0,0", ink, {});
  EXPECT_GE(bounds(ghost).right, 13) << to_text(ghost | ink);
  EXPECT_TRUE(dilated(ghost).test({11, 12}) && dilated(ghost).test({5, 2})) << to_text(ghost | ink);
}

TEST(Fit, TakesWhatTheInkLeavesOpenFromTheHeat) {
  const Grid stem = line({2, 2}, {2, 12});
  for (const int right : {9, 14}) {
    const Grid rest = line({3, 12}, {right, 12}) | line({right, 12}, {right, 2}) | line({right, 2}, {3, 2});
    EXPECT_GE(match(fitted("0,0 0,1 1,1 1,0 0,0", stem, rest), rest), 0.9) << right;
  }
}

TEST(Fit, CostsMoreIfThePenRanTheOtherWay) {
  const Pattern pattern(parse_library("shape s\nform = 0,0 0,1 1,1").shapes[0].forms[0]);
  const auto cost = [&](const Order& order) {
    const Ink ink(grid_of(order), order);
    Fit fit = start_from_whole(pattern, ink);
    match_beads(fit, posed(pattern, fit.pose), ink, heat_on({}, ink.grid()));
    return fit.misfit.cost();
  };
  Order order = even_line({2, 2}, {2, 12});
  std::ranges::copy(even_line({3, 12}, {12, 12}), std::back_inserter(order));
  EXPECT_GT(cost({order.rbegin(), order.rend()}), cost(order) + 3);
}

TEST(Ruler, LevelsWhatIsNearlyLevelAndKeepsItsEndOnTheInk) {
  const RuledLine corner{
      .pieces = {{{{2, 3}, {7, 3.9F}, {12, 4.2F}}, Point{1, 0}}, {{{12, 4.2F}, {12.8F, 13}}, Point{0, 1}}},
      .starts_on_ink = true};
  EXPECT_EQ(ruled(corner), line({2, 3}, {12, 3}) | line({12, 3}, {12, 13}));
}

TEST(Ruler, MakesANearDiagonalExact) {
  const RuledLine slope{.pieces = {{{{2, 2}, {9, 8}}, Point{1, 1}}}, .starts_on_ink = true};
  EXPECT_EQ(ruled(slope), line({2, 2}, {8, 8}));
}

TEST(Ghost, NeverRunsBesideTheInk) {
  const Pattern pattern(parse_library("shape s\nform = 0,0 0,1 1,1").shapes[0].forms[0]);
  const Grid ink = line({2, 2}, {2, 12});
  const Grid ghost =
      joined(missing_strokes(Fit(pattern), posed(pattern, Pose::plain({8, 7}, {10, 10})), Ink(ink)));
  EXPECT_EQ(ghost, line({3, 12}, {13, 12}));
}

TEST(Mirror, TheHeatPicksTheAxis) {
  const Case heart = first_tries()[0];
  const auto images = mirror_images(Ink(heart.ink), heat_on(heart.missing, heart.ink));
  EXPECT_EQ(images.at(0).cells, heart.missing);
  EXPECT_EQ(images.at(0).axis, Axis{14});
}

TEST(Mirror, ACrookedGhostIsEvenedOut) {
  const Grid ink = line({7, 2}, {2, 7});
  const Grid ghost =
      line({8, 3}, {13, 6}) | line({2, 8}, {2, 12}) | line({2, 12}, {13, 12}) | line({13, 12}, {13, 6});
  const Grid left = ink | line({2, 8}, {2, 12}) | line({2, 12}, {7, 12});
  EXPECT_EQ(evened_out(ghost, ink, {14}) | ink, made_symmetric(left, {14}));
}

TEST(Closing, FollowsTheHeat) {
  const Case heart = first_tries()[0];
  const Grid closing = closing_line(Ink(heart.ink), heat_on(heart.missing, heart.ink));
  EXPECT_GE(match(closing, heart.missing), 0.95);
  EXPECT_TRUE(silhouette(closing | heart.ink).test({7, 8}));
}

TEST(Stencil, IsPlacedOverItsInk) {
  const Case invader = first_tries().back();
  const auto placing =
      place_stencil(in_corner(invader.ink | invader.missing), Ink(invader.ink), heat_on({}, invader.ink));
  EXPECT_EQ(placing.value_or(Placing{}).cells, invader.missing);
}

TEST(Stencil, DoesNotSwallowInkWhoseEdgesItLacks) {
  const Grid wedge = shifted(picture({"######", ".#####", "..####", "...###", "....##", ".....#"}), 3, 3);
  EXPECT_FALSE(place_stencil(box_cells({0, 0, 11, 11}), Ink(wedge), heat_on({}, wedge)));
}

}  // namespace
}  // namespace inkling
