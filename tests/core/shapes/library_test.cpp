#include "core/shapes/library.h"
#include "core/model/predictor.h"

#include <gmock/gmock.h>

#include "core/error.h"
#include "core/grid/raster.h"
#include "core/shapes/path.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Grid drawn(Form form, float size) {
  place(form.strokes, {size / 2, size / 2}, size);
  return in_corner(rasterised(form.strokes));
}

TEST(Library, ShipsOverTwoHundredShapesWithRoomToTeachMore) {
  const Library library = shipped_library();
  EXPECT_GE(library.shapes.size(), 200U);
  EXPECT_LT(std::ssize(library.shapes) + 100, kMaxLabels);
  for (const Shape& shape : library.shapes) EXPECT_GE(portrait(shape).count(), 10) << shape.name;
}

TEST(Library, CornersStaySharpAndCurvesThin) {
  const Shape shape = parse_library("shape s\nform = 0,0 0,4 4,4 4,0 0,0\nform = ring 3,3 3,3").shapes[0];
  EXPECT_EQ(drawn(shape.forms[0], 4), picture({"#####", "#...#", "#...#", "#...#", "#####"}));
  EXPECT_EQ(drawn(shape.forms[1], 6),
            picture({"..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###.."}));
}

TEST(Library, BracesAndMirrorsDivideTheShare) {
  const Shape shape = parse_library("shape s weight 2\nform 3 mirror 1 = 0,0 0,4 {3: 4,4 | ; 4,0}").shapes[0];
  EXPECT_EQ(shape.weight, 2);
  ASSERT_EQ(shape.forms.size(), 4U);
  EXPECT_FLOAT_EQ(shape.forms[0].share, 9.0F / 16);
  EXPECT_FLOAT_EQ(shape.forms[3].share, 1.0F / 16);
  EXPECT_EQ(drawn(shape.forms[1], 4), picture({"....#", "....#", "....#", "....#", "#####"}));
  EXPECT_EQ(drawn(shape.forms[2], 4), picture({"#...#", "#", "#", "#", "#"}));
}

TEST(Library, ReadsAFileAsAnyEditorSavesIt) {
  for (const char* text :
       {"shape s\nsprite\n.#\n##\n", "\xEF\xBB\xBFShape s\r\n\r\nSPRITE // mine\r\n .#\r\n##",
        "shape\ts\rsprite\r...\r..#.\r\r.##.\r"}) {
    EXPECT_EQ(parse_library(text).find("s")->sprites.at(0).cells, picture({".#", "##"})) << text;
  }
}

TEST(Library, ErrorsNameTheLineAndTheCause) {
  std::string choices = "shape s\nform = 0,0";
  for (int i = 0; i < 30; ++i) choices += " {1,1 | 9,9}";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "there is no shape"},
      {"version 3", "newer Inkling"},
      {"form = 0,0 9,9", "line 1 of the shapes: a 'shape NAME' line must come first"},
      {"shape s\n\nform = 0,0 9", "line 3 of the shapes: '9' is not a point"},
      {"shape s\nform = 0,0 nan,1", "'nan' is not a number"},
      {"shape s\nform = 0,0 {9,9", "ends too soon"},
      {"shape s\nform = 5,5", "larger than a dot"},
      {"shape s\nform 0 = 0,0 9,9", "the least is 0.001"},
      {"shape s\nshape t", "'s' has no form"},
      {"shape s\nsprite\n#\nshape s", "already a shape 's'"},
      {"shape s\nsprite\n" + std::string(17, '#'), "at most 16 by 16"},
      {choices, "over 128 forms"},
  };
  for (const auto& bad : cases) {
    EXPECT_THAT([&] { parse_library(bad.first); }, ThrowsMessage<Error>(HasSubstr(bad.second)));
  }
}

TEST(Library, DamagedTextIsReadOrRefused) {
  const std::string text =
      "shape s\nform 2 mirror 1 = 0,0 ~4,9 {9,9 | ring 1,1 2,2}; arc 5,5 1,2 0 90\nsprite\n#.\n";
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    std::string damaged = text;
    for (int edits = random.between(1, 4); edits > 0; --edits) {
      const char other = text[random.below(static_cast<int>(text.size()))];
      damaged[random.below(static_cast<int>(text.size()))] = other;
    }
    try {
      for (const Shape& shape : parse_library(damaged).shapes)
        EXPECT_FALSE(portrait(shape).empty()) << damaged;
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), HasSubstr("line "));
    }
  }
}

TEST(Tracing, EveryShapesPortraitComesBackFromItsStrokes) {
  for (const Shape& shape : shipped_library().shapes) {
    const Grid drawing = in_corner(portrait(shape));
    const Shape traced = shape_from_drawings("copy", {drawing});
    const auto size = static_cast<float>(std::max(bounds(drawing).width(), bounds(drawing).height()) - 1);
    const Grid again = traced.forms.empty() ? traced.sprites.at(0).cells : drawn(traced.forms[0], size);
    EXPECT_EQ(drawing - dilated(again), Grid{}) << shape.name;
    EXPECT_EQ(again - dilated(drawing), Grid{}) << shape.name;
  }
}

TEST(Tracing, AFilledDrawingBecomesASpriteAndAnEmptyOneIsRefused) {
  const Grid filled = picture({"####", "####", ".##."});
  EXPECT_EQ(shape_from_drawings("s", {shifted(filled, 3, 5)}).sprites.at(0).cells, filled);
  EXPECT_THROW(shape_from_drawings("s", {Grid{}}), Error);
}

}  // namespace
}  // namespace inkling
