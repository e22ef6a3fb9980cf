#include "core/shapes/sampler.h"

#include <gtest/gtest.h>

#include <set>

#include "core/grid/region.h"
#include "core/grid/symmetry.h"
#include "core/shapes/icons.h"
#include "tests/grids.h"

namespace inkling {
namespace {

TEST(Sampler, TheSeedDecidesTheExample) {
  const Sampler sampler(shipped_library());
  std::set<std::string> drawings;
  for (int stream = 0; stream < 500; ++stream) {
    Random first(7, stream);
    Random second(7, stream);
    const Example example = sampler.sample(first);
    EXPECT_EQ(example.ink, sampler.sample(second).ink);
    drawings.insert(to_hex(example.ink | example.missing));
  }
  EXPECT_GE(drawings.size(), 495U);
}

TEST(Sampler, CoversEveryLabelSizeAndStage) {
  const Sampler sampler(shipped_library());
  Random random(1);
  std::set<Label> labels;
  std::set<int> sizes;
  int finished = 0;
  for (int i = 0; i < 20000; ++i) {
    const Example example = sampler.sample(random);
    ASSERT_FALSE(example.ink.empty());
    ASSERT_TRUE((example.ink & example.missing).empty());
    const Box box = bounds(example.ink | example.missing);
    labels.insert(example.label);
    sizes.insert(std::max(box.width(), box.height()));
    finished += example.missing.empty() ? 1 : 0;
  }
  EXPECT_EQ(labels.size(), sampler.labels().size());
  for (int size = 5; size <= kSide; ++size) EXPECT_TRUE(sizes.contains(size)) << size;
  EXPECT_NEAR(finished, 4700, 600);
}

TEST(Sampler, ASpriteIsMovedButNeverChanged) {
  const Sampler sampler(parse_library("shape s\nsprite\n###\n#.#\n##."));
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const Example example = sampler.sample(1, random);
    EXPECT_EQ(in_corner(example.ink | example.missing), picture({"###", "#.#", "##."}));
  }
}

TEST(Sampler, TheOrderIsOfTheInkAndEndsAtThePen) {
  const Sampler sampler(shipped_library());
  Random random(4);
  int withheld = 0;
  for (int i = 0; i < 2000; ++i) {
    const Example example = sampler.sample(random);
    withheld += example.order.empty() ? 1 : 0;
    ASSERT_EQ(example.pen.count(), std::min<int>(example.order.size(), kPenCells));
    if (example.order.empty()) continue;
    const Grid drawn = grid_of(example.order);
    ASSERT_EQ(std::ssize(example.order), drawn.count());
    const Grid echo = mirrored(drawn, axis_of(bounds(example.ink | example.missing)));
    ASSERT_TRUE(example.ink == drawn || example.ink == (drawn | echo));
    ASSERT_TRUE(example.pen.test(example.order.back()));
  }
  EXPECT_NEAR(withheld, 400, 80);
}

TEST(Icons, AreSymmetricWhenAskedAndBothFilledAndOutlined) {
  Random random(3);
  int filled = 0;
  for (int i = 0; i < 300; ++i) {
    const Grid icon = random_icon(true, random);
    EXPECT_TRUE(is_symmetric(icon)) << to_text(icon);
    filled += is_filled(icon) ? 1 : 0;
  }
  EXPECT_NEAR(filled, 150, 70);
}

}  // namespace
}  // namespace inkling
