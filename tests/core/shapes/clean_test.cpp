#include <gtest/gtest.h>

#include "core/error.h"
#include "core/grid/paint.h"
#include "core/grid/region.h"
#include "core/grid/symmetry.h"
#include "core/shapes/library.h"
#include "core/shapes/order.h"
#include "tests/grids.h"

namespace inkling {
namespace {

Shape shape_with(const std::string& clean) {
  return parse_library("shape s\nform = 0,0 9,9\n" + clean).shapes[0];
}

TEST(EvenLine, RunsDifferByOneAtMostAndAreTheSameEitherWay) {
  EXPECT_EQ(grid_of(even_line({0, 0}, {8, 2})), picture({"###", "...###", "......###"}));
  for (int x = 0; x < kSide; ++x) {
    for (int y = 0; y <= x; ++y) {
      const Grid cells = grid_of(even_line({0, 0}, {x, y}));
      ASSERT_EQ(grid_of(even_line({x, y}, {0, 0})), cells);
      ASSERT_EQ(grid_of(even_line({15, 0}, {15 - x, y})), flipped_left_right(cells));
      for (int row = 0; row <= y; ++row)
        ASSERT_NEAR(std::popcount(cells.rows[row]), (x + 1.0) / (y + 1), 0.99);
    }
  }
}

TEST(CleanVersion, IsDrawnAsWrittenAtItsOwnSize) {
  EXPECT_EQ(shape_with("clean mirror 5 = 5,1 3,3 3,5 5,5; 5,3").clean[0].cells,
            picture({"..#..", ".#.#.", "#.#.#", "#...#", "#####"}));
  EXPECT_EQ(shape_with("clean = solid ring 3,3 3,3").clean[0].cells,
            silhouette(ellipse_outline({0, 0, 6, 6})));
  EXPECT_EQ(shape_with("clean mirror 0.6 = 0.6,0 0.6,5").clean[0].cells, line({0, 0}, {0, 5}));
  EXPECT_THROW(shape_with("clean = 0,0 16,0"), Error);
}

TEST(CleanVersion, FilledItKeepsItsDetailsAsPaper) {
  EXPECT_EQ(clean_version(shape_with("clean = 0,0 0,4 4,4 4,0 0,0; 2,2"), {0, 0, 4, 4}, true),
            picture({"#####", "#####", "##.##", "#####", "#####"}));
}

TEST(CleanVersion, EveryShippedOneKeepsToItsBoxAndItsSymmetry) {
  Random random(1);
  for (const Shape& shape : shipped_library().shapes) {
    EXPECT_FALSE(shape.clean.at(0).strokes.empty()) << shape.name;
    for (const CleanVersion& version : shape.clean) {
      const Box box{1, 2, random.between(7, 15), random.between(8, 15)};
      const Grid cells = version.drawn_in(box);
      EXPECT_EQ(cells - box_cells(box), Grid{}) << shape.name;
      EXPECT_TRUE(!is_symmetric(version.cells) || mirrored(cells, axis_of(box)) == cells) << shape.name;
    }
  }
}

TEST(CleanVersion, ASmallBoxGetsTheSimplerOne) {
  const Shape shape = shape_with("clean = 0,0 0,14 14,14\nclean = 0,0 6,6");
  EXPECT_EQ(clean_version(shape, {0, 0, 12, 12}), line({0, 0}, {0, 12}) | line({0, 12}, {12, 12}));
  EXPECT_EQ(clean_version(shape, {0, 0, 7, 7}), line({0, 0}, {7, 7}));
}

TEST(CleanVersion, ATaughtShapeStaysStraightAndSymmetricAtAnotherSize) {
  const auto house = [](int half) {
    const Grid left =
        line({half, 0}, {0, half}) | line({0, half}, {0, 2 * half}) | line({0, 2 * half}, {half, 2 * half});
    return made_symmetric(left, {2 * half});
  };
  const Shape taught = shape_from_drawings("hut", {shifted(house(5), 2, 3)});
  EXPECT_EQ(clean_version(taught, {0, 0, 10, 10}), house(5));
  EXPECT_EQ(clean_version(taught, {0, 0, 14, 14}), house(7));
}

TEST(Library, GroupsAndOtherNamesAreRead) {
  const Library library =
      parse_library("shape a\nsprite\n#\ngroup animals\nshape b weight 2 also c d\nsprite\n#");
  EXPECT_EQ(library.shapes[0].group, "things");
  EXPECT_EQ(library.shapes[1].group, "animals");
  EXPECT_EQ(library.shapes[1].aliases, (std::vector<std::string>{"c", "d"}));
}

TEST(Library, AVersion1FileStillOpensWithAPortraitForEachShape) {
  const Library library =
      parse_library("version 1\nshape T\nform = {2: 0,0 96,0; 48,0 48,100 | 1: 48,0 48,100; 0,0 96,0}");
  EXPECT_EQ(library.shapes[0].forms.size(), 2U);
  EXPECT_EQ(in_corner(portrait(library.shapes[0])), line({0, 0}, {14, 0}) | line({7, 0}, {7, 14}));
}

}  // namespace
}  // namespace inkling
