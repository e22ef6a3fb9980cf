// Tidy, Insert and the gallery.
#include <QAction>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include "app/ui/window/gallery.h"
#include "tests/app/ui/window/window_fixture.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Tidy : public WindowTest {
 protected:
  void SetUp() override {
    start();
    stroke({{2, 3}, {12, 9}});
    settle();
  }

  const Box box{2, 3, 12, 9};
  const Grid wobbly = line({2, 3}, {12, 9});
};

TEST_F(Tidy, IsAPreviewAndThenOneUndoStep) {
  type("T");
  EXPECT_EQ(on_show(&Led::preview), rectangle_outline(box));
  EXPECT_EQ(on_show(&Led::fading), wobbly - rectangle_outline(box));
  EXPECT_EQ(ghost_on_show() | overlay_on_show(), Grid{});
  EXPECT_EQ(ink(), wobbly);
  type("Return");
  EXPECT_EQ(ink(), rectangle_outline(box));
  settle();
  EXPECT_EQ(ghost_on_show() | overlay_on_show(), Grid{});
  type("Ctrl+Z");
  EXPECT_EQ(on_show(&Led::ink), wobbly);
}

TEST_F(Tidy, OffersItsOtherDrawingsByKeyAndInThePanel) {
  type("T; T");
  EXPECT_EQ(on_show(&Led::preview), ellipse_outline(box));
  EXPECT_THAT(find("Likely names")->accessibleDescription().toStdString(), testing::StartsWith("reflection"));
  click("Suggestion 1: boat");
  type("F; Tab");
  EXPECT_EQ(ink(), filled_rectangle(box));
}

TEST_F(Tidy, BeginsWithTheSuggestionThatWasPickedAndEscGoesBackToIt) {
  type("2; T");
  EXPECT_EQ(on_show(&Led::preview), ellipse_outline(box));
  type("Esc");
  EXPECT_EQ(ghost_on_show(), flipped_top_bottom(wobbly) - wobbly);
}

TEST_F(Tidy, WaitsForASlowBackendUnlessTheDrawingGoesOn) {
  backends.hold();
  stroke({{14, 14}});
  type("T");
  backends.allow();
  EXPECT_TRUE(eventually([&] { return on_show(&Led::preview) == rectangle_outline({2, 3, 14, 14}); }));
  type("Esc");
  backends.hold();
  stroke({{0, 0}});
  type("T");
  stroke({{1, 0}});
  backends.allow();
  settle();
  QCoreApplication::processEvents();
  EXPECT_FALSE(workspace->editor.previewing());
}

TEST_F(Tidy, SaysWhyItHasNothingToShow) {
  type("Del");
  stroke({{5, 5}});
  type("T");
  EXPECT_TRUE(eventually([&] { return notice().starts_with("Tidy found no shape"); }));
  item("Unfit")->trigger();
  ASSERT_TRUE(eventually([&] { return notice().ends_with("too large."); }));
  type("T");
  EXPECT_THAT(notice(), HasSubstr("the backend has failed"));
}

class Shapes : public WindowTest {
 protected:
  /// Opens the gallery by that key, and returns what it then lists.
  QStringList search(const QString& key, const QString& text) {
    type(key);
    gallery = window->findChild<Gallery*>();
    QTest::keyClicks(find("Search the shapes"), text);
    QStringList shown;
    for (const QListWidgetItem* each : gallery->findChild<QListWidget*>()->findItems("", Qt::MatchContains)) {
      if (!each->isHidden()) shown += each->text();
    }
    return shown;
  }
  void answer(Qt::Key key) {
    QTest::keyClick(find("Search the shapes"), key);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window->activateWindow();
    ASSERT_TRUE(eventually([&] { return window->canvas().hasFocus(); }));
  }

  Gallery* gallery = nullptr;
};

TEST_F(Shapes, TheGalleryIsGroupedAndLeavesOutLettersIfAsked) {
  EXPECT_EQ(search("Ctrl+F", ""), (QStringList{"Letters", "sailboat", "Things", "boat", "Yours", "<b>R&D"}));
  answer(Qt::Key_Escape);
  item("Suggest Letters and Digits")->trigger();
  EXPECT_EQ(search("Ctrl+F", "oat"), (QStringList{"Things", "boat"}));
}

TEST_F(Shapes, TheGalleryPinsTheShapeThatWasSearchedForByAnyName) {
  stroke({{1, 1}, {4, 4}});
  const Grid half = ink();
  for (const char* name : {"BOAT", "ship", "Small-Ship"}) {
    search("Ctrl+F", name);
    answer(Qt::Key_Return);
    settle();
    EXPECT_EQ(workspace->session.pinned(), "boat") << name;
    EXPECT_EQ(ghost_on_show(), dilated(half) - half);
    click("Unpin the Shape");
    settle();
    EXPECT_EQ(ghost_on_show(), flipped_left_right(half));
  }
}

TEST_F(Shapes, AnEmptySearchOffersToTeachThatShape) {
  start({}, real_setup());
  EXPECT_EQ(search("Ctrl+F", "R&D logo"), QStringList());
  auto* teach = gallery->findChild<QPushButton*>();
  EXPECT_EQ(teach->text(), "Teach “R&&D logo”…");
  teach->click();
  const auto fields = window->findChildren<QLineEdit*>();
  EXPECT_TRUE(std::ranges::any_of(
      fields, [](QLineEdit* each) { return each->isVisible() && each->text() == "R&D logo"; }));
}

TEST_F(Shapes, AnInsertedShapeIsMovedAndResizedBeforeItIsInked) {
  stroke({{0, 0}});
  const Grid dot = ink();
  search("I", "boat");
  answer(Qt::Key_Return);
  EXPECT_EQ(on_show(&Led::preview), rectangle_outline({4, 5, 11, 10}));
  stroke({{7, 7}, {6, 5}});
  const QPoint handle = (at({10, 8}) + at({11, 9})) / 2 + QPoint(3, 3);  // Just beyond the corner.
  QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, handle);
  const QPoint further = handle + at({2, 3}) - at({0, 0});
  QTest::mouseMove(window->windowHandle(), further);
  QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, further);
  type("Shift+Left; Down");
  EXPECT_EQ(ink(), dot);
  type("Return");
  EXPECT_EQ(ink(), dot | rectangle_outline({3, 4, 11, 12}));
  type("Ctrl+Z");
  EXPECT_EQ(ink(), dot);
}

}  // namespace
}  // namespace inkling
