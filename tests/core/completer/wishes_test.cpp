// Would a pixel artist keep the first suggestion? These forgive no cell.
#include <gmock/gmock.h>

#include <fstream>
#include <map>

#include "core/grid/paint.h"
#include "core/grid/region.h"
#include "core/grid/symmetry.h"
#include "tests/core/completer/cases.h"
#include "tests/grids.h"

namespace inkling {
namespace {

std::map<std::string, Grid> read_wishes() {
  std::map<std::string, Grid> grids;
  std::ifstream file(WISHES);
  for (std::string row; std::getline(file, row);) {
    if (row.find(": ") == std::string::npos) continue;
    Grid& grid = grids[row.substr(0, row.find(':'))];
    for (int y = 0; y < kSide && std::getline(file, row); ++y) grid.rows[y] = picture({row}).rows[0];
  }
  return grids;
}

class Wishes : public testing::Test {
 protected:
  Suggestion ghost(const Grid& ink) { return completer.complete(*backend, ink).suggestions.at(0); }
  Suggestion ghost(const std::string& name) { return ghost(grids.at(name)); }
  Grid accepted(const std::string& name) { return grids.at(name) | ghost(name).cells; }

  Completer completer{shipped_library()};
  std::unique_ptr<Backend> backend = shipped_backend();
  std::map<std::string, Grid> grids = read_wishes();
};

/// The longest run of cells in one direction.
int longest_run(Grid cells, Cell step) {
  int run = 0;
  for (; !cells.empty(); ++run) cells = cells & shifted(cells, step.x, step.y);
  return run;
}

TEST_F(Wishes, AHalfGetsItsMirrorImage) {
  for (const std::string name : {"filled-half-heart", "filled-half-arrow", "filled-half-bell", "crown-exact",
                                 "ellipse-half", "xmas-tree"}) {
    const Grid whole = accepted(name);
    EXPECT_EQ(whole, grids[name] | mirrored(grids[name], axis_of(bounds(whole)))) << name;
    EXPECT_GE(bounds(whole).width(), 2 * bounds(grids[name]).width() - 1) << name;
  }
}

TEST_F(Wishes, WhatIsFinishedIsLeftAlone) {
  EXPECT_EQ(ghost("disc-done").cells, Grid{});
  EXPECT_EQ(ghost("rect-done").cells, Grid{});
}

TEST_F(Wishes, StraightPartsAreStraight) {
  EXPECT_EQ(ghost("house-exact").cells, line({8, 1}, {14, 7}));
  EXPECT_EQ(ghost("tri-exact").cells, line({8, 3}, {12, 7}));
  EXPECT_EQ(accepted("square-small"), rectangle_outline({2, 2, 7, 7}));
  EXPECT_GE(longest_run(ghost("mushroom").cells, {0, 1}), 4) << to_text(accepted("mushroom"));
  EXPECT_GE(longest_run(ghost("A").cells, {1, 0}), 4) << to_text(accepted("A"));
  EXPECT_EQ(ghost("arrow-diag").cells.count(), longest_run(ghost("arrow-diag").cells, {0, 1}));
}

TEST_F(Wishes, ClosedFormsHoldAFill) {
  for (const auto& [name, inside] :
       {std::pair{"h12", Cell{7, 8}}, {"circle-small", {4, 11}}, {"block-arrow", {9, 7}}})
    EXPECT_TRUE((silhouette(accepted(name)) - accepted(name)).test(inside)) << to_text(accepted(name));
}

TEST_F(Wishes, TheShapeIsTheOneThatWasMeant) {
  for (const std::string name : {"smiley", "mushroom", "A", "star", "car", "rocket", "sword"})
    EXPECT_EQ(ghost(name).shape, name) << to_text(accepted(name));
  EXPECT_EQ(ghost("h12").shape, "heart");
  EXPECT_EQ(ghost("block-arrow").shape, "block-arrow-right");
  const Grid arrow = accepted("block-arrow");
  const int tip = bounds(arrow).right;
  EXPECT_LE((arrow & box_cells({tip, 0, tip, kSide})).count(), 2) << to_text(arrow);
  EXPECT_TRUE(is_symmetric(ghost("smiley").cells)) << to_text(accepted("smiley"));
}

// These do not get their wish first: docs/completions.md lists them.
TEST_F(Wishes, AnAmbiguousStartHasItsShapeAmongTheFour) {
  for (const auto& [name, shape] : {std::pair{"cat", "cat"}, {"circle-small", "circle"}}) {
    const Completion completion = completer.complete(*backend, grids.at(name));
    EXPECT_THAT(completion.suggestions, testing::Contains(testing::Field(&Suggestion::shape, shape)));
  }
}

TEST_F(Wishes, ExactHalvesEndSymmetricAndClosedAfterOneTab) {
  // These are not the library's own.
  const Library figures = parse_library(R"(
      shape heart
      form = 0,0 9,9
      clean mirror 7 = 7,3 5,0 2,0 0,2 0,6 7,13
      clean mirror 7 = 7,4 ~4,0 ~0,3 ~2,8 7,14
      shape house
      form = 0,0 9,9
      clean mirror 7 = 7,0 0,7 0,14 7,14
      clean mirror 7 = 7,0 0,6 2,6 2,14 7,14
      shape crown
      form = 0,0 9,9
      clean mirror 7 = 7,0 4,5 0,1 1,11 7,11
      shape arrow
      form = 0,0 9,9
      clean mirror 7 = 7,0 0,7 4,7 4,14 7,14
      clean mirror 7 = 7,14 0,7 4,7 4,0 7,0
      shape ellipse
      form = 0,0 9,9
      clean = ring 7,7 7,7
      shape others
      form = 0,0 9,9
      clean mirror 7 = 7,0 0,7 7,14
      clean mirror 7 = 7,0 0,0 0,7 ~2,11 7,14
      clean mirror 7 = 7,0 ~4,1 ~2,6 2,10 0,13 7,13)");
  Random random(13);
  constexpr int kHalves = 600;
  int kept = 0;
  for (int i = 0; i < kHalves; ++i) {
    const auto& versions = figures.shapes[i % figures.shapes.size()].clean;
    const int width = random.between(8, 15);
    const int height = std::clamp(width + random.between(-3, 3), 8, 15);
    const Cell corner{random.between(0, kSide - width), random.between(0, kSide - height)};
    const Box box{corner.x, corner.y, corner.x + width - 1, corner.y + height - 1};
    const Grid whole =
        versions[random.below(static_cast<int>(versions.size()))].drawn_in(box, random.below(3) == 0);
    const Grid left = whole & first_half(axis_of(box));
    const Grid ink = random.chance(0.5F) ? left : mirrored(left, axis_of(box));
    const Grid drawing = ink | ghost(ink).cells;
    const bool closed = 4 * silhouette(drawing).count() >= 3 * silhouette(whole).count();
    kept += is_symmetric(drawing) && closed && is_filled(drawing) == is_filled(whole) ? 1 : 0;
  }
  RecordProperty("kept", kept);
  EXPECT_GE(kept, 0.85 * kHalves);
}

}  // namespace
}  // namespace inkling
