#include "app/state/editor/editor.h"

#include <gmock/gmock.h>

#include "core/grid/paint.h"
#include "tests/app/state/editor/stroke.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::ElementsAre;

TEST(Editor, AStrokeIsOneUndoStep) {
  Editor editor;
  stroke(editor, {{0, 0}, {5, 0}, {5, 5}});
  const Grid drawn = editor.ink();
  stroke(editor, {{0, 0}, {5, 0}});  // Over ink, so it is no step at all.
  editor.undo();
  EXPECT_EQ(editor.ink(), Grid{});
  EXPECT_FALSE(editor.can_undo());
  editor.redo();
  EXPECT_EQ(editor.ink(), drawn);
  editor.undo();
  stroke(editor, {{9, 9}});
  EXPECT_FALSE(editor.can_redo());
}

TEST(Editor, AShapeFollowsTheDragAndLeavesNoTrail) {
  Editor editor;
  editor.set_brush({.tool = Tool::kRectangle});
  stroke(editor, {{1, 1}, {12, 12}, {4, 3}});
  EXPECT_EQ(editor.ink(), rectangle_outline({1, 1, 4, 3}));
  editor.clear();
  editor.set_brush({.tool = Tool::kEllipse});
  editor.press({8, 8});
  editor.drag({2, 6}, true);
  EXPECT_EQ(editor.ink(), ellipse_outline({2, 2, 8, 8}));
}

TEST(Editor, FillInksAnAreaAndErasesOneWithTheOtherButton) {
  Editor editor;
  editor.set_ink(picture({"###.#", "#.#", "###"}));
  editor.set_brush({.tool = Tool::kFill});
  stroke(editor, {{1, 1}});
  EXPECT_EQ(editor.ink(), picture({"###.#", "###", "###"}));
  stroke(editor, {{0, 0}}, true);
  EXPECT_EQ(editor.ink(), picture({"....#"}));
}

TEST(Editor, MirrorsRepeatTheStroke) {
  Editor editor;
  editor.set_brush({.mirror_left_right = true, .mirror_top_bottom = true});
  stroke(editor, {{1, 2}});
  EXPECT_THAT(editor.ink().cells(), testing::ElementsAre(Cell{1, 2}, Cell{14, 2}, Cell{1, 13}, Cell{14, 13}));
}

TEST(Editor, AMirrorCanLieThroughACellButNotBesideTheGrid) {
  Editor editor;
  Brush brush;
  brush.set_mirror({.sum = 4});
  editor.set_brush(brush);
  stroke(editor, {{0, 0}, {2, 2}});
  EXPECT_EQ(editor.ink(), picture({"#...#", ".#.#", "..#"}));
  brush.set_mirror({.sum = 99, .upright = false});
  EXPECT_THAT(brush.mirrors(), ElementsAre(Axis{4, true}, Axis{29, false}));
}

TEST(Editor, FilledShapesAreTheirOutlinesAndAllWithin) {
  for (const Tool tool : {Tool::kRectangle, Tool::kEllipse}) {
    Editor outlined;
    Editor filled;
    outlined.set_brush({.tool = tool});
    filled.set_brush({.tool = tool, .filled = true});
    stroke(outlined, {{2, 1}, {12, 9}});
    stroke(filled, {{2, 1}, {12, 9}});
    EXPECT_EQ(filled.ink(), outlined.ink() | flood(outlined.ink(), {7, 5}));
  }
}

TEST(Editor, TheOrderLastsThroughErasingUndoAndNudges) {
  Editor editor;
  stroke(editor, {{2, 0}, {0, 0}});
  stroke(editor, {{1, 0}, {1, 1}});
  EXPECT_THAT(editor.order(), ElementsAre(Cell{2, 0}, Cell{1, 0}, Cell{0, 0}, Cell{1, 1}));
  stroke(editor, {{1, 0}, {0, 0}}, true);
  EXPECT_THAT(editor.order(), ElementsAre(Cell{2, 0}, Cell{1, 1}));
  editor.nudge(0, 3);
  EXPECT_THAT(editor.order(), ElementsAre(Cell{2, 3}, Cell{1, 4}));
  for (int step = 0; step < 3; ++step) editor.undo();
  EXPECT_THAT(editor.order(), ElementsAre(Cell{2, 0}, Cell{1, 0}, Cell{0, 0}));
}

TEST(Editor, OnlyThePensOwnCellsHaveAnOrder) {
  Editor editor;
  editor.set_brush({.mirror_left_right = true});
  stroke(editor, {{0, 0}, {1, 0}, {1, 1}});  // The pencil drops the doubled cell.
  EXPECT_THAT(editor.order(), ElementsAre(Cell{0, 0}, Cell{1, 1}));
  editor.set_brush({.tool = Tool::kLine});
  stroke(editor, {{0, 5}, {9, 5}});
  EXPECT_THAT(editor.order(), ElementsAre());
  editor.undo();
  EXPECT_THAT(editor.order(), ElementsAre(Cell{0, 0}, Cell{1, 1}));
  editor.reset(editor.drawing());
  EXPECT_THAT(editor.order(), ElementsAre());
}

TEST(Editor, PixelPerfectNeverRemovesEarlierInk) {
  Editor editor;
  stroke(editor, {{1, 0}});
  stroke(editor, {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}});
  EXPECT_EQ(editor.ink(), picture({"##", ".#", "..#"}));
}

TEST(Editor, SaysWhichChangesVoidResults) {
  Editor editor;
  std::vector<Change> changes;
  QObject::connect(&editor, &Editor::ink_changed,
                   [&](const Grid&, Change change) { changes.push_back(change); });
  stroke(editor, {{0, 0}});
  stroke(editor, {{0, 0}}, true);
  editor.undo();
  editor.set_colour(0xff00ff00);
  editor.clear();
  using enum Change;
  EXPECT_THAT(changes, testing::ElementsAre(kDrawn, kErased, kRearranged, kRestarted));
}

TEST(Editor, WhateverInterruptsAGestureTheHistoryLeadsBackAndForth) {
  Random random(11);
  Editor editor;
  for (int step = 0; step < 3000; ++step) {
    const Cell cell{random.between(-3, 18), random.between(-3, 18)};
    const std::array<std::function<void()>, 15> actions{
        [&] { editor.press(cell, random.chance(0.3F), random.chance(0.3F)); },
        [&] { editor.drag(cell); },
        [&] { editor.release(); },
        [&] { editor.cancel(); },
        [&] { editor.undo(); },
        [&] { editor.redo(); },
        [&] { editor.set_brush({.tool = static_cast<Tool>(random.below(7))}); },
        [&] { editor.nudge(cell.x % 3, cell.y % 3); },
        [&] { editor.arrange(&Selection::rotate_left); },
        [&] { editor.select_all(); },
        [&] {
          editor.show_preview(rectangle_preview({2, 2, 9, 7}, editor.ink()));
        },
        [&] { editor.land(); },
        [&] { editor.erase(); },
        [&] { editor.set_colour(random.below(2)); },
        [&] { editor.set_ink(~editor.ink()); }};
    actions[random.below(actions.size())]();
    Grid unlisted = editor.ink();
    for (const Cell listed : editor.order()) {
      ASSERT_TRUE(unlisted.test(listed)) << step;
      unlisted.set(listed, false);
    }
  }
  editor.deselect();
  const Grid last = editor.ink();
  int steps = 0;
  for (; editor.can_undo(); ++steps) editor.undo();
  EXPECT_EQ(editor.ink(), Grid{});
  EXPECT_GT(steps, 100);
  for (; steps > 0; --steps) editor.redo();
  EXPECT_EQ(editor.ink(), last);
}

}  // namespace
}  // namespace inkling
