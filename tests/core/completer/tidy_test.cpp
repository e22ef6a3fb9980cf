#include <gtest/gtest.h>

#include "core/grid/paint.h"
#include "core/grid/region.h"
#include "core/grid/symmetry.h"
#include "core/shapes/hand.h"
#include "tests/core/completer/cases.h"
#include "tests/grids.h"

namespace inkling {
namespace {

class Tidy : public testing::Test {
 protected:
  Tidied tidy(const Grid& ink, const Context& context = {}) {
    return completer.tidy(completer.complete(*backend, ink, context), context).at(0);
  }

  Library library = shipped_library();
  Completer completer{library};
  std::unique_ptr<Backend> backend = shipped_backend();
};

bool in_the_same_place(const Grid& a, const Grid& b) {
  return std::ranges::all_of(std::array{&Box::left, &Box::top, &Box::right, &Box::bottom},
                             [&](auto side) { return std::abs(bounds(a).*side - bounds(b).*side) <= 1; });
}

TEST_F(Tidy, WobblyShapesComeBackSymmetricInTheirPlace) {
  Random random(3);
  int good = 0;
  for (const char* name : {"heart", "star", "smiley", "square", "sun"}) {
    for (int i = 0; i < 20; ++i) {
      const Grid ink = grid_of(draw(library.find(name)->forms[0].strokes, random.uniform(9, 15), 1, random));
      const Tidied tidied = tidy(ink);
      good +=
          tidied.shape == name && is_symmetric(tidied.cells) && in_the_same_place(tidied.cells, ink) ? 1 : 0;
    }
  }
  EXPECT_GE(good, 80);
}

TEST_F(Tidy, HalfADrawingBecomesTheWholeShape) {
  const Case heart = first_tries()[0];
  const Tidied tidied = tidy(heart.ink);
  EXPECT_EQ(tidied.shape, "heart");
  EXPECT_TRUE(in_the_same_place(tidied.cells, heart.ink | heart.missing)) << to_text(tidied.cells);
}

TEST_F(Tidy, FilledInkStaysFilled) {
  const Grid disc = silhouette(ellipse_outline({2, 2, 13, 13}));
  const Tidied tidied = tidy(disc ^ shifted(picture({"#", "#"}), 1, 6) ^ shifted(picture({"##"}), 6, 2));
  EXPECT_TRUE(tidied.filled);
  EXPECT_EQ(tidied.cells, disc);
}

TEST_F(Tidy, APinnedShapeIsTheOneDrawn) {
  EXPECT_EQ(tidy(ellipse_outline({1, 1, 14, 14}), {.pinned = "cat"}).shape, "cat");
  EXPECT_EQ(tidy(box_cells({2, 2, 12, 12}), {.pinned = "Z"}).shape, "Z");
}

TEST_F(Tidy, AnEmptyGridHasNothingToTidy) {
  EXPECT_TRUE(completer.tidy(completer.complete(*backend, {})).empty());
}

}  // namespace
}  // namespace inkling
