#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

#include "app/ui/workbench/array_view.h"
#include "app/ui/workbench/attention_views.h"
#include "app/ui/workbench/timeline.h"
#include "tests/app/ui/workbench/workbench_fixture.h"

namespace inkling {
namespace {

using namespace inspection;
using testing::HasSubstr;

class Inside : public WorkbenchTest {
 protected:
  void open() {
    stroke({{2, 2}, {12, 2}, {7, 12}});
    WorkbenchTest::open("Your Drawing");
    await_inspection();
  }

  int start_of(const std::string& name) const {
    const auto& instructions = playback().chip()->recording().trace().instructions;
    return std::ranges::find(instructions, name, [](const auto& each) { return each.note.name; })
        ->first_cycle;
  }
};

TEST_F(Inside, ItIsBuiltWhenOpenedAndDoesNothingWhileClosed) {
  EXPECT_THROW(the<Workbench>(), Error);
  open();
  push("Play or pause");
  EXPECT_TRUE(playback().playing());
  type("F8");
  EXPECT_FALSE(playback().playing());
  stroke({{0, 15}});
  ASSERT_TRUE(comes_to_rest());
  EXPECT_NE(inspector().ink(), ink());

  type("F8");
  await_inspection();
  EXPECT_TRUE(comes_to_rest());
}

TEST_F(Inside, ItStopsBehindTheOtherDocksTab) {
  open();
  push("Play or pause");
  type("F7");
  EXPECT_TRUE(eventually([&] { return !playback().playing(); }));
  type("F8");
  EXPECT_TRUE(eventually([&] { return the<Workbench>().isVisible(); }));
}

TEST_F(Inside, ItComesBackOnTheNextStart) {
  open();
  start({}, setup());
  ASSERT_TRUE(eventually([&] { return item("Inside the TPU")->isChecked(); }));
  push("Your Drawing");
  await_inspection();
}

TEST_F(Inside, TheTransportStepsJumpsAndPlaysToTheEnd) {
  open();
  const int first = playback().cycle();
  push("A cycle forward");
  push("A cycle forward");
  push("A cycle back");
  EXPECT_EQ(playback().cycle(), first + 1);
  playback().seek(start_of("scores") - 1);
  push("The next instruction");
  EXPECT_EQ(playback().cycle(), start_of("scores"));
  type("PgDown; PgUp; .");
  EXPECT_EQ(playback().cycle(), start_of("scores") + 1);

  const int last = playback().replay()->cycles() - 1;
  shown<QSpinBox>("cycle").setValue(last - 300);
  choose("speed", "4,000 /s");
  push("Play or pause");
  ASSERT_TRUE(eventually([&] { return !playback().playing(); }));
  EXPECT_EQ(playback().cycle(), last);
  push("A cycle forward");
  EXPECT_EQ(playback().cycle(), last);
}

TEST_F(Inside, AClickedCellsSumAddsUpAsWritten) {
  open();
  playback().seek(start_of("keys") + 30);
  const auto& array = shown<ArrayView>();
  click_at(array, array.parts().cell({2, 6}).center());
  EXPECT_EQ(playback().place(), (Place{2, 6}));
  choose("notation", "Decimal");
  auto& terms = shown<QListWidget>("terms");
  ASSERT_EQ(terms.count(), kWidth);
  terms.setFocus();
  type("End");

  long long total = 0;
  for (int n = 0; n < kWidth - 2; ++n) {
    const QStringList words = terms.item(n)->text().split(' ', Qt::SkipEmptyParts);
    ASSERT_EQ(words.size(), 6);
    EXPECT_EQ(words[5].toLongLong(), total += words[1].toLongLong() * words[3].toLongLong());
  }
  EXPECT_NE(total, 0);
  EXPECT_EQ(playback().scene().array.cell({2, 6}).sum.value_or(Number{}).value, total);
}

TEST_F(Inside, ItOpensAtTheInkAndOnceMovedKeepsItsCycleAsTheDrawingChanges) {
  open();
  EXPECT_EQ(playback().place(), (Place{2, 0}));
  stroke({{0, 1}});
  await_inspection();
  EXPECT_EQ(playback().place(), (Place{1, 0}));

  const int cycle = start_of("keys") + 30;
  playback().seek(cycle);
  const std::string line = term(9);
  stroke({{3, 1}, {9, 1}});
  await_inspection();
  EXPECT_EQ(playback().cycle(), cycle);
  EXPECT_NE(term(9), line);
}

TEST_F(Inside, TheTimelineScrubs) {
  open();
  const auto& timeline = shown<Timeline>();
  const auto place = [&](int cycle) {
    return timeline.mapTo(window.get(), QPoint(qRound(timeline.x_of(cycle)), timeline.height() - 10));
  };
  QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, place(5000));
  EXPECT_NEAR(playback().cycle(), 5000, 45);
  QTest::mouseMove(window->windowHandle(), place(15'000));
  EXPECT_NEAR(playback().cycle(), 15'000, 45);
  QTest::mouseMove(window->windowHandle(), place(-9000));
  EXPECT_EQ(playback().cycle(), 0);
  QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, place(0));
}

TEST_F(Inside, AttentionOffloadHasAProgramForEachLayer) {
  open();
  shown<QSpinBox>("cycle").setValue(15'000);
  item("Attention Only")->trigger();
  ASSERT_TRUE(eventually([&] { return inspector().replays().size() == 2; }));
  EXPECT_EQ(playback().cycle(), playback().replay()->cycles() - 1);
  choose("program", "attention 2");
  EXPECT_EQ(playback().chip()->recording().name(), "attention 2");
}

TEST_F(Inside, AttentionAndTheGridPointAtEachOthersRows) {
  open();
  push("Attention");
  push("Layer 2, head 3");
  const auto& view = the<HeadView>();
  const QRectF map = view.panel_rect(1);
  const QPointF row_5(map.center().x(), map.top() + map.height() * 5.5 / kSide);
  QTest::mouseMove(window->windowHandle(), view.mapTo(window.get(), row_5.toPoint()));
  EXPECT_THAT(label("looked_at"), HasSubstr("layer 2, head 3, row 5 looks"));
  EXPECT_EQ(view.attention().shares, inspector().attention()[6].table[5]);
  EXPECT_TRUE(the<QWidget>("row_marks").isVisible());

  move({4, 11});
  EXPECT_EQ(view.attention().row, 11);
  EXPECT_FALSE(the<QWidget>("row_marks").isVisible());
}

TEST_F(Inside, AModelThatDoesNotFitIsExplainedAndCanBeEstimated) {
  open();
  push("Play or pause");
  Session& session = workspace->session;
  session.set_model(setup({.layers = 8, .hidden = 256}).options.model, session.library());
  ASSERT_TRUE(comes_to_say("refusal", "does not fit"));
  EXPECT_TRUE(the<QLabel>("refusal").isVisible());
  push("What If");
  EXPECT_EQ(label("Peak operations"), "12.8 G/s");

  session.set_model(setup({.layers = 1, .heads = 2}).options.model, session.library());
  push("Attention");
  ASSERT_TRUE(eventually([&] { return !inspector().replays().empty(); }));
  push("Layer 1, head 2");
  EXPECT_EQ(the<HeadView>().map().head, 1);
}

}  // namespace
}  // namespace inkling
