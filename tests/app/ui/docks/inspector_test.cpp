#include "app/ui/workbench/inspector.h"

#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

#include "app/ui/workbench/array_view.h"
#include "app/ui/workbench/attention_views.h"
#include "app/ui/workbench/timeline.h"
#include "tests/app/ui/docks/docks_fixture.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Inside : public DocksTest {
 protected:
  Playback& playback() const { return the<Inspector>().playback(); }

  void await_inspection() {
    ASSERT_TRUE(eventually([&] { return playback().inspection() && playback().inspection()->ink == ink(); }));
    QCoreApplication::processEvents();
  }

  void open() {
    stroke({{2, 2}, {12, 2}, {7, 12}});
    push("Inside the TPU");
    await_inspection();
  }
};

TEST_F(Inside, ItIsBuiltWhenOpenedAndDoesNothingWhileClosed) {
  EXPECT_THROW(the<Inspector>(), Error);
  open();
  push("Play or pause");
  EXPECT_TRUE(playback().playing());
  type("F8");
  EXPECT_FALSE(playback().playing());
  stroke({{0, 15}});
  ASSERT_TRUE(comes_to_rest());
  EXPECT_NE(playback().inspection()->ink, ink());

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
  EXPECT_TRUE(eventually([&] { return the<Inspector>().isVisible(); }));
}

TEST_F(Inside, ItComesBackOnTheNextStart) {
  open();
  start({}, setup());
  ASSERT_TRUE(eventually([&] { return item("Inside the TPU")->isChecked(); }));
  await_inspection();
}

TEST_F(Inside, TheTransportStepsJumpsAndPlaysToTheEnd) {
  open();
  const int first = playback().cycle();
  push("A cycle forward");
  push("A cycle forward");
  push("A cycle back");
  EXPECT_EQ(playback().cycle(), first + 1);
  push("The next instruction");
  EXPECT_EQ(playback().cycle(), playback().recording()->next_instruction(first + 1));
  click_at(the<ArrayView>(), {200, 200});
  type("PgUp; .");
  EXPECT_EQ(
      playback().cycle(),
      playback().recording()->previous_instruction(playback().recording()->next_instruction(first + 1)) + 1);

  const int last = playback().recording()->cycles() - 1;
  the<QSpinBox>("cycle").setValue(last - 300);
  choose("speed", "4,000 /s");
  push("Play or pause");
  ASSERT_TRUE(eventually([&] { return !playback().playing(); }));
  EXPECT_EQ(playback().cycle(), last);
  push("A cycle forward");
  EXPECT_EQ(playback().cycle(), last);
}

TEST_F(Inside, AClickedCellsSumAddsUpAsWritten) {
  open();
  const auto& array = the<ArrayView>();
  click_at(array, array.cell_rect({2, 6}).center());
  EXPECT_EQ(playback().place(), (Place{2, 6}));
  push("Decimal");

  auto& terms = the<QListWidget>("terms");
  ASSERT_EQ(terms.count(), kWidth);
  long long total = 0;
  for (int n = 0; n < terms.count(); ++n) {
    const QStringList numbers = terms.item(n)->text().replace("×", " ").split(' ', Qt::SkipEmptyParts);
    ASSERT_EQ(numbers.size(), 4);
    EXPECT_EQ(numbers[3].toLongLong(), total += numbers[1].toLongLong() * numbers[2].toLongLong());
  }
  EXPECT_NE(total, 0);
  terms.setFocus();
  type("End");
  EXPECT_EQ(playback().machine().matrix().array().sum[playback().place().index()], total);
}

TEST_F(Inside, DrawingChangesTheNumbersAndKeepsTheCycle) {
  open();
  const int cycle = playback().cycle();
  const auto sums = playback().machine().matrix().array().sum;
  const QString line = the<QListWidget>("terms").item(9)->text();
  stroke({{3, 0}, {9, 0}});
  await_inspection();
  EXPECT_EQ(playback().cycle(), cycle);
  EXPECT_NE(playback().machine().matrix().array().sum, sums);
  EXPECT_NE(the<QListWidget>("terms").item(9)->text(), line);
}

TEST_F(Inside, TheTimelineAccountsForEveryCycleAndScrubs) {
  open();
  const auto& timeline = the<Timeline>();
  std::map<Timeline::Lane, int> cycles;
  for (const Timeline::Span& span : timeline.spans()) cycles[span.lane] += span.end - span.first;
  const tpu::Account& account = playback().recording()->trace().account;
  EXPECT_EQ(cycles[Timeline::Lane::kArray], account[tpu::Cause::kBusy]);
  EXPECT_EQ(cycles[Timeline::Lane::kArray] + cycles[Timeline::Lane::kStalls], account.total());
  EXPECT_EQ(cycles.size(), 5U);

  const auto place = [&](int cycle) {
    return timeline.mapTo(window.get(), QPoint(qRound(timeline.x_of(cycle)), timeline.height() - 10));
  };
  QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, place(5000));
  EXPECT_NEAR(playback().cycle(), 5000, 30);
  QTest::mouseMove(window->windowHandle(), place(15'000));
  EXPECT_NEAR(playback().cycle(), 15'000, 30);
  QTest::mouseMove(window->windowHandle(), place(-9000));
  EXPECT_EQ(playback().cycle(), 0);
  QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, place(0));
}

TEST_F(Inside, AttentionOffloadHasAProgramForEachLayer) {
  open();
  the<QSpinBox>("cycle").setValue(15'000);
  item("Attention Only")->trigger();
  ASSERT_TRUE(eventually([&] { return playback().inspection()->recordings.size() == 2; }));
  EXPECT_EQ(playback().cycle(), playback().recording()->cycles() - 1);
  choose("program", "Layer 2");
  EXPECT_EQ(playback().recording()->name(), "attention 2");
}

TEST_F(Inside, AttentionAndTheGridPointAtEachOthersRows) {
  open();
  push("Attention");
  push("Layer 2, head 3");
  const auto& view = the<HeadView>();
  const QRectF map = view.panel_rect(1);
  const QPointF row_5(map.center().x(), map.top() + map.height() * 5.5 / kSide);
  QTest::mouseMove(window->windowHandle(), view.mapTo(window.get(), row_5.toPoint()));
  EXPECT_THAT(label("gaze"), HasSubstr("layer 2, head 3, row 5 looks"));
  EXPECT_EQ(view.gaze().shares, playback().inspection()->attention[6].table[5]);
  EXPECT_TRUE(the<QWidget>("row_marks").isVisible());

  move({4, 11});
  EXPECT_EQ(view.gaze().row, 11);
  EXPECT_FALSE(the<QWidget>("row_marks").isVisible());
}

TEST_F(Inside, WhatIfEstimatesThePresetsAndChangesToThem) {
  open();
  push("What If");
  EXPECT_THAT(label("summary"), HasSubstr("Estimated"));
  choose("preset", "The baseline");
  EXPECT_EQ(label("An attention block's cycles"), "36,864");
  push("Double buffering");
  EXPECT_EQ(label("An attention block's cycles"), "49,536");
  choose("preset", "TPU v1");
  EXPECT_EQ(label("Peak operations"), "91.8 T/s");
  QTest::keyClick(&the<QSpinBox>("array"), Qt::Key_Down);
  EXPECT_EQ(label("Peak operations"), "22.9 T/s");
  EXPECT_THAT(label("int8"), HasSubstr("worst"));
}

TEST_F(Inside, AModelThatDoesNotFitIsExplainedAndCanBeEstimated) {
  open();
  push("Play or pause");
  Session& session = workspace->session;
  session.set_model(setup({.layers = 6}).options.model, session.library());
  ASSERT_TRUE(comes_to_say("refusal", "does not fit"));
  EXPECT_TRUE(the<QLabel>("refusal").isVisible());
  push("What If");
  EXPECT_EQ(label("Peak operations"), "12.8 G/s");

  session.set_model(setup({.layers = 1, .heads = 2}).options.model, session.library());
  ASSERT_TRUE(eventually([&] { return playback().recording() != nullptr; }));
  push("Attention");
  push("Layer 1, head 2");
  EXPECT_EQ(the<HeadView>().map().head, 1);
}

}  // namespace
}  // namespace inkling
