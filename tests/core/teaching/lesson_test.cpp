// Lessons, and the two kinds of text that they are read from.
#include "core/teaching/lesson.h"

#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "core/grid/raster.h"
#include "core/teaching/quick_draw.h"
#include "tests/app/failure.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::HasSubstr;

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

TEST(Lesson, GainsDrawingsUnderItsNameButNoBlankOrRepeatedOnes) {
  Lessons lessons;
  add_lesson(lessons, {"a", {picture({"#"}), {}}});
  add_lesson(lessons, {"a", {picture({"#"}), picture({"##"})}});
  ASSERT_EQ(lessons.size(), 1);
  EXPECT_THAT(lessons[0].drawings, testing::ElementsAre(picture({"#"}), picture({"##"})));
}

TEST(Lesson, KeepsItsIdUnlessAnotherHasIt) {
  Lessons lessons;
  add_lesson(lessons, {"a", {~Grid{}}});
  lessons[0].name = "renamed";
  add_lesson(lessons, {"a", {~Grid{}}});
  add_lesson(lessons, {"copied", {~Grid{}}, lessons[0].id});
  add_lesson(lessons, {"shared", {~Grid{}}, "0123456789abcdef"});
  EXPECT_EQ((std::set{lessons[0].id, lessons[1].id, lessons[2].id}).size(), 3);
  EXPECT_EQ(lessons[3].id, "0123456789abcdef");
  EXPECT_EQ(parse_lessons(to_text(lessons)), lessons);
}

TEST(Lesson, IsRefusedWithTheCause) {
  Lessons lessons;
  const auto refusal = [&](const Lesson& lesson) { return failure_of([&] { add_lesson(lessons, lesson); }); };
  EXPECT_THAT(refusal({"", {~Grid{}}}), HasSubstr("needs a name"));
  EXPECT_THAT(refusal({std::string(129, 'a'), {~Grid{}}}), HasSubstr("too long"));
  EXPECT_THAT(refusal({"a\nb", {~Grid{}}}), HasSubstr("one line"));
  EXPECT_THAT(refusal({"caf\xe9", {~Grid{}}}), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal({"(unnamed)", {~Grid{}}}), HasSubstr("is kept"));
  EXPECT_THAT(refusal({"a", {Grid{}}}), HasSubstr("no drawing with ink"));
  Random random(1);
  Lesson many{"a", {}};
  while (many.drawings.size() <= kMaxLessonDrawings) many.drawings.push_back(random_grid(random));
  EXPECT_THAT(refusal(many), HasSubstr("more than 200"));
  EXPECT_TRUE(lessons.empty());
}

TEST(LessonFile, ComesBackTheSameInAnyScript) {
  Random random(1);
  Lessons lessons;
  add_lesson(lessons, {"قطة \"<b>&\\", {random_grid(random), random_grid(random)}});
  add_lesson(lessons, {"🐈", {~Grid{}}});
  EXPECT_EQ(parse_lessons(to_text(lessons, DrawingText::kHex)), lessons);
  EXPECT_EQ(parse_lessons(to_text(lessons)), lessons);
  EXPECT_EQ(parse_lessons("\xef\xbb\xbf" + to_text(lessons) + "\r\n"), lessons);
}

TEST(LessonFile, IsRefusedWithTheCause) {
  const std::string text = to_text(Lessons{{"a", {~Grid{}}}});
  const auto refusal = [](const std::string& damaged) { return failure_of([&] { parse_lessons(damaged); }); };
  EXPECT_THAT(refusal(replaced(text, "\"version\": 1", "\"version\": 2")), HasSubstr("version 2"));
  EXPECT_THAT(refusal(replaced(text, "##", "#")), HasSubstr("16 rows"));
  EXPECT_THAT(refusal(text.substr(0, 100)), HasSubstr("not JSON"));
  EXPECT_THAT(refusal("[1]"), HasSubstr("not a file of"));
  EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("nested"));
}

constexpr auto kCorner = R"({"word":"corner","recognized":true,"drawing":[[[0,0,255],[0,255,255]]]})";

Lessons quick_draw(const std::string& text, int drawings = 5) {
  std::istringstream input(text);
  return read_quick_draw(input, drawings);
}

TEST(QuickDraw, FitsSimplifiedAndRawDrawingsToTheGrid) {
  Lessons expected;
  add_lesson(expected, {"corner", {line({0, 0}, {0, 15}) | line({0, 15}, {15, 15})}});
  EXPECT_EQ(quick_draw(kCorner), expected);
  EXPECT_EQ(
      quick_draw(R"({"drawing": [[[300.5, 300.5, 900.5], [-20, 580, 580], [0, 40, 90]]], "word": "corner"})"),
      expected);
  EXPECT_EQ(quick_draw(std::string("\xef\xbb\xbf\r\n \r") + kCorner + "\r\n\r\n"), expected);
}

TEST(QuickDraw, ReadsFilesAsToolsAndPeopleRewriteThem) {
  const std::string loose =
      replaced(replaced(kCorner, "[0,0,255]", "[\n \"0\",\n 0, 255,\n]"), "{", R"({"note":"}\"{\\",)");
  EXPECT_EQ(quick_draw("# mine\n```json\n[\n" + loose + ",\n" + kCorner + "]\n```"), quick_draw(kCorner));
}

TEST(QuickDraw, TakesTheFirstRecognisedDrawingsOfEachWord) {
  std::string text = replaced(replaced(kCorner, "true", "false"), "corner", "wrong") + "\n";
  for (const char* x : {"[0,0,255]", "[0,99,255]", "[0,200,255]", "[0,255,255]"})
    text += replaced(kCorner, "[0,0,255]", x) + "\n";
  text += replaced(kCorner, "corner", "corners") + "\n" + R"({"word":"dot","drawing":[[[],[]],[[5],[5]]]})";
  const Lessons lessons = quick_draw(text, 2);
  ASSERT_EQ(lessons.size(), 2);
  EXPECT_EQ(lessons[0].drawings.size(), 2);
  EXPECT_EQ(lessons[1].name, "corners");
}

TEST(QuickDraw, NamesTheBadLine) {
  const auto refusal = [](const std::string& line) {
    return failure_of([&] { quick_draw(kCorner + ("\r\n\n" + line)); });
  };
  EXPECT_THAT(refusal(std::string(kCorner, 30) + '\n' + kCorner), HasSubstr("line 3: it is cut off"));
  EXPECT_THAT(refusal("oops"), HasSubstr("line 3: it is not JSON"));
  EXPECT_THAT(refusal(R"({"word":"a"})"), HasSubstr("line 3: it is not an object"));
  EXPECT_THAT(refusal(replaced(kCorner, "0,0,", "0,")), HasSubstr("line 3: a stroke has 2 x and 3 y"));
  EXPECT_THAT(refusal(replaced(kCorner, "255", "1e300")), HasSubstr("far away"));
  EXPECT_THAT(refusal('{' + std::string(2 << 20, ' ')), HasSubstr("1 MB"));
  EXPECT_THAT(failure_of([] { quick_draw(""); }), HasSubstr("no recognised drawing"));
}

}  // namespace
}  // namespace inkling
