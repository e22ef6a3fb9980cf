#include <gmock/gmock.h>

#include "tests/app/state/editor/stroke.h"
#include "tests/grids.h"

namespace inkling {
namespace {

class Selecting : public testing::Test {
 protected:
  void SetUp() override {
    editor.reset({hook | bar});
    editor.set_brush({.tool = Tool::kSelect});
  }

  const Grid hook = shifted(picture({"###", "#"}), 1, 1);
  const Grid bar = line({8, 0}, {8, 15});
  Editor editor;
};

TEST_F(Selecting, NudgesTurnsAndFlipsLoseNothingHoweverFarTheyGo) {
  Random random(3);
  for (int step = 0; step < 200; ++step) {
    editor.nudge(random.between(-9, 9), random.between(-9, 9));
    if (step % 50 == 0) editor.arrange(&Selection::rotate_right);
    if (step % 100 == 7) editor.arrange(&Selection::centre);
  }
  editor.arrange(&Selection::centre);
  EXPECT_EQ(editor.ink(), shifted(hook | bar, 3, 0));
}

TEST_F(Selecting, UndoInARunOfNudgesKeepsTheCellsBesideTheGrid) {
  editor.nudge(0, -3);
  editor.nudge(0, -1);
  editor.undo();
  editor.set_colour(0xff00ff00);
  editor.set_brush({});
  editor.nudge(0, 3);
  EXPECT_EQ(editor.ink(), hook | bar);
}

TEST_F(Selecting, ANudgedDrawingStillTurnsAboutTheGridsMiddle) {
  editor.nudge(2, -2);
  const Grid nudged = editor.ink();
  editor.arrange(&Selection::flip_left_right);
  editor.arrange(&Selection::flip_top_bottom);
  EXPECT_EQ(editor.ink(), flipped_top_bottom(flipped_left_right(nudged)));
  editor.arrange(&Selection::rotate_left);
  Grid turned_right;
  for (const Cell cell : nudged.cells()) turned_right.set({kSide - 1 - cell.y, cell.x});
  EXPECT_EQ(editor.ink(), turned_right);
}

TEST_F(Selecting, APartPassesOverOtherInkWithoutHarmAndEachDragIsOneStep) {
  stroke(editor, {{0, 0}, {5, 5}});
  EXPECT_EQ(editor.frame(), bounds(hook));
  EXPECT_FALSE(editor.can_undo());
  stroke(editor, {{2, 2}, {5, 2}, {8, 2}});
  stroke(editor, {{8, 1}, {12, 5}});
  EXPECT_EQ(editor.ink(), shifted(hook, 10, 4) | bar);
  editor.undo();
  editor.undo();
  EXPECT_EQ(editor.ink(), hook | bar);
}

TEST_F(Selecting, AClickPicksWhatIsJoinedAndDeleteTakesOnlyThat) {
  stroke(editor, {{3, 1}});
  editor.erase();
  EXPECT_EQ(editor.ink(), bar);
  stroke(editor, {{3, 1}});
  EXPECT_FALSE(editor.frame());
}

TEST_F(Selecting, APartTurnsInPlaceAndNeverDrifts) {
  stroke(editor, {{3, 1}});
  editor.arrange(&Selection::rotate_right);
  EXPECT_EQ(editor.ink(), shifted(picture({"##", ".#", ".#"}), 1, 1) | bar);
  for (int turn = 0; turn < 3; ++turn) editor.arrange(&Selection::rotate_right);
  EXPECT_EQ(editor.ink(), hook | bar);
}

TEST_F(Selecting, APartThatUndoBringsBackDoesNotCatchThePencil) {
  stroke(editor, {{3, 1}});
  editor.nudge(0, 5);
  editor.set_brush({});
  editor.undo();
  stroke(editor, {{2, 2}, {3, 2}});
  EXPECT_EQ(editor.ink(), filled_rectangle(bounds(hook)) | bar);
}

TEST_F(Selecting, APreviewIsMovedResizedTurnedAndFilledBeforeItIsOneStep) {
  editor.show_preview(rectangle_preview({2, 2, 7, 5}, bar));
  stroke(editor, {{4, 3}, {5, 7}});
  editor.arrange(&Selection::rotate_left);
  EXPECT_EQ(editor.frame(), (Box{4, 5, 7, 10}));
  stroke(editor, {{7, 5}, {12, 3}});
  editor.set_brush({.filled = true});
  EXPECT_EQ(editor.ink(), hook | bar);
  stroke(editor, {{0, 15}});
  EXPECT_EQ(editor.ink(), filled_rectangle({4, 3, 12, 10}) | bar);
  editor.undo();
  EXPECT_EQ(editor.ink(), hook | bar);
  EXPECT_FALSE(editor.frame() || editor.can_undo());
}

TEST_F(Selecting, APreviewStaysWithinTheLimitsOfSizeAndUndoOnlyTakesItAway) {
  editor.nudge(1, 0);
  editor.show_preview(rectangle_preview({2, 2, 7, 5}, {}));
  editor.press({7, 5});
  editor.drag({-40, 40});
  EXPECT_EQ(editor.frame(), (Box{2, 2, 4, 17}));
  editor.cancel();
  EXPECT_EQ(editor.frame(), (Box{2, 2, 7, 5}));
  editor.undo();
  EXPECT_FALSE(editor.frame());
  EXPECT_EQ(editor.ink(), shifted(hook | bar, 1, 0));
}

}  // namespace
}  // namespace inkling
