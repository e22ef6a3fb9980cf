#include <QAction>
#include <QLabel>
#include <QSlider>

#include "tests/app/ui/window/window_fixture.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Completing : public WindowTest {
 protected:
  void draw_half() {
    stroke({{1, 1}, {4, 4}});
    settle();
  }
  std::string status(const char* label) const {
    return window->findChild<QLabel*>(label)->text().toStdString();
  }

  const Grid half = line({1, 1}, {4, 4});
  const Grid mirror = flipped_left_right(half);
  const Grid reflection = flipped_top_bottom(half);
};

TEST_F(Completing, AnEmptyGridShowsNothing) {
  settle();
  EXPECT_EQ(overlay_on_show() | ghost_on_show(), Grid{});
}

TEST_F(Completing, TabAcceptsTheGhostAsOneUndoStep) {
  draw_half();
  EXPECT_EQ(ghost_on_show(), mirror);
  EXPECT_EQ(find("Likely names")->accessibleDescription(), "mirror 75%, reflection 25%");
  type("Tab");
  EXPECT_EQ(ink(), half | mirror);
  type("Ctrl+Z");
  EXPECT_EQ(ink(), half);
}

TEST_F(Completing, TabWaitsForAResultOfTheDrawingAsItStands) {
  draw_half();
  backends.hold();
  stroke({{0, 7}});
  EXPECT_EQ(ghost_on_show(), mirror);
  type("Tab");
  EXPECT_EQ(ink().count(), half.count() + 1);
  EXPECT_TRUE(window->canvas().hasFocus());
  backends.allow();
  settle();
  QCoreApplication::processEvents();
  EXPECT_EQ(ink().count(), half.count() + 1);  // The new ghost is not the one that the user saw.
}

TEST_F(Completing, AnEarlyTabTakesEffectIfTheGhostTurnsOutTheSame) {
  draw_half();
  backends.hold();
  stroke({{14, 1}});
  type("Tab");
  EXPECT_EQ(ink().count(), half.count() + 1);
  backends.allow();
  EXPECT_TRUE(eventually([&] { return ink() == (half | mirror); }));
}

TEST_F(Completing, AFinishedDrawingHasNoGhostButKeepsItsAlternatives) {
  stroke({{4, 1}, {11, 1}});
  settle();
  EXPECT_TRUE(find("Suggestion 1: as it is")->isEnabled());
  EXPECT_FALSE(item("Accept")->isEnabled());
  type("2");
  EXPECT_EQ(ghost_on_show(), line({4, 14}, {11, 14}));
}

TEST_F(Completing, EscDismisses) {
  draw_half();
  type("Esc");
  EXPECT_EQ(overlay_on_show() | ghost_on_show(), Grid{});
  type("Tab");
  EXPECT_EQ(ink(), half);
}

TEST_F(Completing, AKeyOrAClickPicksAnAlternative) {
  draw_half();
  type("2; 4");
  EXPECT_EQ(ghost_on_show(), reflection);
  click("Suggestion 1: mirror");
  EXPECT_EQ(ghost_on_show(), mirror);
  click("Suggestion 2: reflection");
  type("Tab");
  EXPECT_EQ(ink(), half | reflection);
}

TEST_F(Completing, TheThresholdAndTheSwitchesDecideWhatShowsAndAreRemembered) {
  draw_half();
  EXPECT_EQ(overlay_on_show(), mirror | reflection);
  const Leds& leds = window->canvas().leds();
  EXPECT_GT(leds[mirror.cells().front().index()].glow, leds[reflection.cells().front().index()].glow);
  qobject_cast<QSlider*>(find("Overlay threshold"))->setValue(50);
  click("Show the Ghost");
  type("Tab");
  EXPECT_EQ(ink(), half);

  start();
  settle();
  EXPECT_EQ(overlay_on_show(), mirror);
  EXPECT_EQ(ghost_on_show(), Grid{});
  click("Show the Overlay");
  EXPECT_EQ(overlay_on_show(), Grid{});
}

TEST_F(Completing, InkGhostAndOverlayDifferInShape) {
  draw_half();
  const QImage screen = window->canvas().grab().toImage();
  const auto lit = [&](const Grid& cells, double across) {
    const QRectF area = window->canvas().cell_rect(cells.cells().front());
    return qGray(screen.pixel(area.left() + across * area.width(), area.center().y())) > 90;
  };
  constexpr double kRim = 0.08;
  constexpr double kBetween = 0.24;
  constexpr double kMiddle = 0.5;
  EXPECT_TRUE(lit(half, kRim) && lit(half, kBetween) && lit(half, kMiddle));
  EXPECT_TRUE(lit(mirror, kRim) && !lit(mirror, kBetween));
  EXPECT_TRUE(!lit(reflection, kRim) && !lit(reflection, kBetween) && lit(reflection, kMiddle));
}

TEST_F(Completing, ThePanelLeadsWithTheGhostsNameAndTheOverlayGoesWithIt) {
  draw_half();
  type("2");
  EXPECT_EQ(find("Likely names")->accessibleDescription(), "reflection 25%, mirror 75%");
  EXPECT_EQ(overlay_on_show(), Grid{});
  workspace->session.pin("boat");
  settle();
  EXPECT_EQ(find("Likely names")->accessibleDescription(), "boat, mirror 75%, reflection 25%");
}

TEST_F(Completing, TheCompleterIsToldTheOrderTheMirrorAndWhetherLettersAreWanted) {
  type("Ctrl+Left");
  stroke({{3, 1}, {2, 1}});
  item("Suggest Letters and Digits")->trigger();
  settle();
  EXPECT_EQ(backends.last_context().order, (Order{{3, 1}, {2, 1}}));
  EXPECT_EQ(backends.last_context().mirror, 14);
  start();
  settle();
  EXPECT_TRUE(backends.last_context().pictures_only);
  EXPECT_EQ(backends.last_context().order, Order{});
  EXPECT_FALSE(backends.last_context().mirror);
}

TEST_F(Completing, AKeyAcceptsTheNextStrokeAndCtrlClickTheOneUnderThePointer) {
  const auto bar = [](int y) { return line({0, y}, {2, y}); };
  const Grid bars = bar(1) | bar(5) | bar(9);
  workspace->editor.set_ink(bars);
  settle();
  type("N");
  EXPECT_EQ(ink(), bars | flipped_left_right(bar(1)));
  for (const Cell cell : {Cell{7, 7}, {14, 10}}) {
    settle();
    press(cell, Qt::LeftButton, Qt::ControlModifier);
    release(cell);
  }
  settle();
  EXPECT_EQ(ghost_on_show(), flipped_left_right(bar(5)));
  type("Ctrl+Z; Ctrl+Z");
  EXPECT_EQ(ink(), bars);
}

TEST_F(Completing, AShapesNameStaysText) {
  workspace->session.pin("<b>R&D");
  draw_half();
  EXPECT_THAT(find("Suggestion 1: <b>R&D")->toolTip().toStdString(), HasSubstr("&lt;b&gt;R&amp;D"));
  EXPECT_THAT(find("I Am Drawing…")->property("text").toString().toStdString(), HasSubstr("<b>R&&D"));
}

TEST_F(Completing, AnUnpluggedBoardIsOneNoticeAndNeverASwitch) {
  item("FPGA")->trigger();
  draw_half();
  backends.set_plugged(false);
  stroke({{0, 7}});
  ASSERT_TRUE(eventually([&] { return !notice().empty() && ghost_on_show().empty(); }));
  EXPECT_EQ(notice(), "FPGA: the board was <unplugged>.");
  EXPECT_EQ(status("backend"), "FPGA: failed");
  EXPECT_TRUE(item("FPGA")->isChecked());
  EXPECT_EQ(QApplication::activeModalWidget(), nullptr);

  backends.set_plugged(true);
  ASSERT_TRUE(eventually([&] { return notice().empty() && !ghost_on_show().empty(); }));
}

TEST_F(Completing, OneClickStartsTheVirtualBoardWhoseTimeIsModelled) {
  ASSERT_TRUE(eventually([&] { return !status("latency").empty(); }));
  EXPECT_THAT(status("latency"), HasSubstr("25.0 µs measured"));
  item("Start the Virtual Board")->trigger();
  ASSERT_TRUE(eventually([&] { return status("latency").find("300 µs modelled") != std::string::npos; }));
  EXPECT_EQ(status("backend"), "FPGA (virtual)");
}

TEST_F(Completing, TheBackendAndItsOptionsAreRemembered) {
  for (const char* text : {"Virtual Board", "Attention Only", "3 Mbaud"}) item(text)->trigger();
  start();
  const Session& session = workspace->session;
  EXPECT_EQ(session.backend(), "fpga");
  EXPECT_EQ(session.options().port, "virtual");
  EXPECT_EQ(session.options().offload, Offload::kAttention);
  EXPECT_TRUE(item("3 Mbaud")->isChecked());
}

TEST_F(Completing, OptionsThatWereNotChosenInTheMenuAreNotRemembered) {
  BackendOptions options = workspace->session.options();
  options.offload = Offload::kAttention;
  workspace->session.set_options(options);
  item("3 Mbaud")->trigger();
  type("Ctrl+2");
  start();
  EXPECT_EQ(workspace->session.options().offload, Offload::kModel);
}

TEST_F(Completing, TheShippedModelAnswersAStrokeOnEveryRealBackend) {
  start({}, real_setup());
  draw_half();
  item("Virtual Board")->trigger();
  for (const BackendEntry& entry : registered_backends()) {
    item(QString::fromUtf8(entry.title))->trigger();
    ASSERT_NO_FATAL_FAILURE(settle()) << notice();
    const Completion& completion = workspace->session.result()->completion;
    EXPECT_FALSE(completion.names.empty()) << entry.id;
    EXPECT_EQ(overlay_on_show(), thresholded(completion.overlay, half)) << entry.id;
  }
}

}  // namespace
}  // namespace inkling
