#include "core/grid/region.h"

#include <gtest/gtest.h>

#include "core/grid/symmetry.h"
#include "tests/grids.h"

namespace inkling {
namespace {

TEST(Region, ADiagonalEnclosesAndTheGridsEdgeDoesNot) {
  EXPECT_EQ(silhouette(picture({".#.", "#.#", ".#."})), picture({".#.", "###", ".#."}));
  EXPECT_EQ(silhouette(picture({".#", "#."})), picture({".#", "#."}));
  EXPECT_EQ(rim(picture({"###", "###", "###"})), picture({"###", "#.#", "###"}));
}

TEST(Region, ComponentsJoinAtCorners) {
  EXPECT_EQ(components(picture({"#..#", ".#.#"})),
            (std::vector{picture({"#", ".#"}), picture({"...#", "...#"})}));
}

TEST(Symmetry, ACellsImageIsTheSumLessItsColumn) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const Grid grid = random_grid(random, 0.1F);
    const Axis axis{random.between(0, 30), random.chance(0.5F)};
    Grid image;
    Grid half;
    for (const auto [x, y] : grid.cells()) {
      image.set(axis.upright ? Cell{axis.sum - x, y} : Cell{x, axis.sum - y});
      half.set({x, y}, 2 * (axis.upright ? x : y) <= axis.sum);
    }
    ASSERT_EQ(mirrored(grid, axis), image);
    ASSERT_EQ(grid & first_half(axis), half);
  }
}

}  // namespace
}  // namespace inkling
