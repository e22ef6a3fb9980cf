#include <QAbstractButton>
#include <QAccessible>
#include <QScreen>
#include <QTabletEvent>
#include <QWindow>

#include "tests/app/ui/window/window_fixture.h"

namespace inkling {
namespace {

/// CTest runs these at each scaling.
using Pointer = WindowTest;
using Keyboard = WindowTest;

Grid dot(Cell cell) { return line(cell, cell); }

TEST_F(Pointer, LeftDrawsWithoutGapsAndRightErases) {
  stroke({{0, 0}, {15, 5}});
  EXPECT_EQ(ink(), line({0, 0}, {15, 5}));
  stroke({{0, 0}, {15, 5}}, Qt::RightButton);
  EXPECT_EQ(ink(), Grid{});
  type("Ctrl+Z");
  EXPECT_EQ(ink().count(), 16);
  type("Ctrl+Y");
  EXPECT_EQ(ink(), Grid{});
}

TEST_F(Pointer, TheCellThatLightsIsUnderThePointerEvenAtItsEdges) {
  const Canvas& canvas = window->canvas();
  const double ratio = canvas.devicePixelRatioF();
  for (const Cell cell : {Cell{0, 0}, {15, 0}, {7, 8}, {0, 15}, {15, 15}}) {
    const QRectF area = canvas.cell_rect(cell).translated(canvas.mapTo(window.get(), QPoint()));
    const auto pixel_from = [](double edge) { return qCeil(edge - 1e-9); };  // Less the rounding error.
    const QRect inside(QPoint(pixel_from(area.left()), pixel_from(area.top())),
                       QPoint(pixel_from(area.right()) - 1, pixel_from(area.bottom()) - 1));
    for (const QPoint corner : {inside.topLeft(), inside.bottomRight()}) {
      type("Del");
      QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, corner);
      ASSERT_EQ(ink(), dot(cell));
    }
    // The ink that is painted has its centre where the cell's is.
    const QImage screen = window->grab().toImage();
    const QRect near = QRectF(area.topLeft() * ratio, area.size() * ratio).toRect().adjusted(-6, -6, 6, 6);
    QRect lit;
    for (int index = 0; index < near.width() * near.height(); ++index) {
      const QPoint pixel = near.topLeft() + QPoint(index % near.width(), index / near.width());
      const QRgb colour = screen.pixel(pixel);
      if (qRed(colour) > 240 && qBlue(colour) < 160) lit |= QRect(pixel, pixel);
    }
    EXPECT_LE(QLineF(QRectF(lit).center(), area.center() * ratio).length(), 1.0);
  }
}

TEST_F(Pointer, ADragThatLeavesTheGridDoesNotSmearAlongItsEdge) {
  stroke({{2, 2}, {-2, 2}, {-2, 9}, {1, 9}});
  EXPECT_EQ(ink(), line({0, 2}, {2, 2}) | line({0, 9}, {1, 9}));
}

TEST_F(Pointer, QuickTapsAndDoubleClicksGiveDots) {
  stroke({{1, 1}});
  stroke({{9, 4}});
  QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, at({3, 12}));
  move({12, 12});
  EXPECT_EQ(ink(), dot({1, 1}) | dot({9, 4}) | dot({3, 12}));
}

TEST_F(Pointer, ShiftClickDrawsALineFromTheLastStroke) {
  stroke({{1, 1}});
  press({9, 4}, Qt::LeftButton, Qt::ShiftModifier);
  release({9, 4});
  EXPECT_EQ(ink(), line({1, 1}, {9, 4}));
}

TEST_F(Pointer, WhatInterruptsAStrokeEndsIt) {
  const auto interrupted = [&](const std::function<void()>& interrupt) {
    type("Del; B");
    press({0, 0});
    move({3, 0});
    settle();
    interrupt();
    move({3, 9});
    release({3, 9});
    return ink();
  };
  EXPECT_EQ(interrupted([&] { type("Ctrl+Z"); }), Grid{});
  EXPECT_EQ(interrupted([&] { type("Esc"); }), Grid{});
  EXPECT_EQ(interrupted([&] { type("R"); }), line({0, 0}, {3, 0}));
  EXPECT_EQ(interrupted([&] { window->canvas().clearFocus(); }), line({0, 0}, {3, 0}));
}

TEST_F(Pointer, APenDrawsAndItsOtherEndErases) {
  using enum QPointingDevice::PointerType;
  const auto pen_stroke = [&](QPointingDevice::PointerType end, QPointF from, QPointF to) {
    const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, end,
                              QInputDevice::Capability::Position, 1, 3);
    const auto send = [&](QEvent::Type type, QPointF place, Qt::MouseButton button, Qt::MouseButtons held) {
      QTabletEvent event(type, &pen, place, place, 1, 0, 0, 0, 0, 0, {}, button, held);
      QCoreApplication::sendEvent(&window->canvas(), &event);
      EXPECT_TRUE(event.isAccepted());
    };
    send(QEvent::TabletPress, from, Qt::LeftButton, Qt::LeftButton);
    send(QEvent::TabletMove, to, Qt::NoButton, Qt::LeftButton);
    send(QEvent::TabletRelease, to, Qt::LeftButton, Qt::NoButton);
  };
  const auto area = [&](Cell cell) { return window->canvas().cell_rect(cell); };
  pen_stroke(Pen, area({0, 0}).center(), area({5, 0}).center());
  pen_stroke(Eraser, area({4, 0}).center(), area({5, 0}).center());
  const QPointF slip = QPointF(1, 1) * area({8, 8}).width() / 20;
  pen_stroke(Pen, area({8, 8}).topLeft() + slip, area({8, 8}).topLeft() - slip);
  EXPECT_EQ(ink(), line({0, 0}, {3, 0}) | dot({8, 8}));
}

TEST_F(Keyboard, KeysAndButtonsChooseTheTools) {
  type("R");
  stroke({{1, 1}, {5, 4}});
  EXPECT_EQ(ink(), rectangle_outline({1, 1, 5, 4}));
  click("Fill");
  stroke({{2, 2}});
  EXPECT_EQ(ink().count(), 20);
  type("Del; L; M");
  stroke({{0, 0}, {9, 9}, {0, 3}});
  EXPECT_EQ(ink(), line({0, 0}, {0, 3}) | line({15, 0}, {15, 3}));
}

TEST_F(Keyboard, NudgesFlipsAndInverts) {
  stroke({{1, 1}});
  type("Right; Right; Down");
  EXPECT_EQ(ink(), dot({3, 2}));
  type("Shift+H; Shift+V; Ctrl+I");
  EXPECT_EQ(ink(), ~dot({12, 13}));
}

TEST_F(Keyboard, ARunOfNudgesLosesNothing) {
  stroke({{0, 0}, {3, 3}});
  type("Left; Left; Alt+Up; Right; Down; Alt+Right");
  EXPECT_EQ(ink(), line({0, 0}, {3, 3}));
}

TEST_F(Keyboard, RotatesCentresAndFills) {
  type("R; F");
  stroke({{0, 0}, {5, 3}});
  type("Shift+R");
  EXPECT_EQ(ink(), filled_rectangle({12, 0, 15, 5}));
  type("Shift+C");
  EXPECT_EQ(ink(), filled_rectangle({6, 5, 9, 10}));
}

TEST_F(Pointer, SelectsAPartAndMovesItByMouseAndKeys) {
  stroke({{1, 1}, {3, 1}});
  stroke({{1, 9}});
  type("A");
  stroke({{0, 0}, {5, 3}});
  stroke({{2, 1}, {8, 4}});
  type("Down; Esc; Right");
  EXPECT_EQ(ink(), line({8, 5}, {10, 5}) | dot({2, 9}));
  type("B; Ctrl+A");
  EXPECT_TRUE(item("Select and Move")->isChecked());
}

TEST_F(Pointer, AMirrorsAxisIsMovedByItsKnobOrByKeys) {
  type("M");
  const QPoint knob = (at({7, -1}) + at({8, 0})) / 2 - QPoint(0, 4);
  QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, knob);
  move({4, 3});
  release({4, 3});
  stroke({{1, 1}});
  EXPECT_EQ(ink(), dot({1, 1}) | dot({7, 1}));
  type("Del; Ctrl+Right");
  stroke({{1, 1}});
  EXPECT_EQ(ink(), dot({1, 1}) | dot({8, 1}));
}

TEST_F(Keyboard, DrawsWithoutAMouse) {
  type("Space");
  const Cell start = window->canvas().keyboard_cursor().value_or(Cell{-9, -9});
  type("Return; Right; Right; Right; Return; Left; Backspace; Down; Space");
  EXPECT_EQ(ink(), shifted(picture({"##.#", "..#"}), start.x, start.y));
  type("Ctrl+Z; Ctrl+Z; Ctrl+Z");
  EXPECT_EQ(ink(), Grid{});
}

TEST_F(Keyboard, TabReachesEveryButtonAndEachStopHasAName) {
  QSet<QWidget*> stops;
  for (type("Tab"); !window->canvas().hasFocus() && stops.size() < 100; type("Tab")) {
    QWidget* stop = window->focusWidget();
    ASSERT_FALSE(stops.contains(stop));
    stops += stop;
    EXPECT_FALSE(QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name).isEmpty())
        << stop->metaObject()->className();
  }
  for (const char* name : {"Pencil", "Ink Colour", "Overlay threshold", "Show the Ghost"}) {
    EXPECT_TRUE(stops.contains(find(name))) << name;
  }
}

TEST_F(Keyboard, NoTwoItemsShareAShortcut) {
  QSet<QKeySequence> taken;
  for (const QAction* action : window->findChildren<QAction*>()) {
    for (const QKeySequence& keys : action->shortcuts()) {
      EXPECT_FALSE(taken.contains(keys)) << keys.toString().toStdString();
      taken += keys;
    }
  }
}

}  // namespace
}  // namespace inkling
