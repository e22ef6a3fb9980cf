// What the docks do to the window's size, on a screen with room to spare.
#include <QDockWidget>
#include <QScreen>

#include "tests/app/ui/window/window_fixture.h"

namespace inkling {
namespace {

const bool kOnWideScreen = qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" WIDE_SCREEN);

class Layout : public WindowTest {
 protected:
  void SetUp() override {
    start();
    ASSERT_TRUE(kOnWideScreen && window->screen()->size() == QSize(1920, 1080));
  }
  void settle_layout() const {
    for (int round = 0; round < 10; ++round) QCoreApplication::processEvents();
  }
  void toggle_latency() {
    type("F7");
    settle_layout();
  }
  double cell_side() const { return window->canvas().cell_rect({}).width(); }
};

TEST_F(Layout, ADockWidensTheWindowAndGivesTheWidthBack) {
  const QSize size = window->size();
  const double side = cell_side();
  for (int round = 0; round < 2; ++round) {
    toggle_latency();
    EXPECT_EQ(cell_side(), side);
    EXPECT_TRUE(find("Likely names")->isVisible());
    EXPECT_GT(window->width(), size.width() + 400);
    toggle_latency();
    EXPECT_EQ(window->size(), size);
  }
}

TEST_F(Layout, ADockThatWasOpenAtTheStartGivesItsWidthBackToo) {
  const int width = window->width();
  const double side = cell_side();
  toggle_latency();
  const int wide = window->width();
  start();
  settle_layout();
  EXPECT_EQ(window->width(), wide);
  toggle_latency();
  EXPECT_LE(window->width(), width);
  EXPECT_EQ(cell_side(), side);
}

TEST_F(Layout, InAWideWindowTheDockTakesWhatTheGridCannotUse) {
  window->resize(1800, 700);
  settle_layout();
  const double side = cell_side();
  toggle_latency();
  EXPECT_EQ(cell_side(), side);
  EXPECT_GT(window->findChild<QDockWidget*>("latency_dock")->width(), 800);
  toggle_latency();
  EXPECT_EQ(window->width(), 1800);
}

}  // namespace
}  // namespace inkling
