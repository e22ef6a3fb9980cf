// The real window on fake backends, driven by events that come the way a window system's do.
#pragma once

#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <QTest>

#include "app/ui/widgets/canvas.h"
#include "app/ui/widgets/notice_bar.h"
#include "app/ui/window/main_window.h"
#include "core/grid/paint.h"
#include "tests/app/fake_backend.h"
#include "tests/grids.h"

namespace inkling {

/// The registry's backends, the shipped model and the real completer.
SessionSetup real_setup();

class WindowTest : public testing::Test {
 protected:
  void SetUp() override { start(); }
  void TearDown() override;

  /// Closes any window, and starts again with the same settings and data.
  void start(const QString& file = {}, SessionSetup setup = FakeBackends::setup());

  /// The cell's centre, in the window.
  QPoint at(Cell cell) const;
  void press(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
  void move(Cell cell);
  void release(Cell cell, Qt::MouseButton button = Qt::LeftButton);
  void stroke(std::initializer_list<Cell> cells, Qt::MouseButton button = Qt::LeftButton);
  /// As QKeySequence spells them, such as "Ctrl+Z; Tab".
  void type(const QString& keys);
  /// The widget with that accessible name.
  QWidget* find(const QString& name) const;
  void click(const QString& name);
  /// The menu item with that text.
  QAction* item(const QString& text) const;
  /// Waits for the result of the drawing as it stands.
  void settle();

  const Grid& ink() const { return workspace->editor.ink(); }
  Grid on_show(const std::function<bool(const Led&)>& is_lit) const;
  Grid ghost_on_show() const { return on_show(&Led::ghost); }
  Grid overlay_on_show() const { return on_show(&Led::glow); }
  std::string notice() const { return window->notices().text().toStdString(); }

  FakeBackends backends;
  QTemporaryDir folder;
  std::unique_ptr<Workspace> workspace;
  std::unique_ptr<MainWindow> window;
};

}  // namespace inkling
