#include "tests/app/ui/window/window_fixture.h"

#include <QAction>
#include <QWindow>

#include "app/ui/window/backend_menu.h"
#include "core/error.h"

namespace inkling {

SessionSetup real_setup() {
  SessionSetup setup;
  setup.options.model = std::make_shared<Model>(shipped_model());
  setup.library = std::make_shared<Library>(shipped_library());
  return setup;
}

void WindowTest::TearDown() {
  window.reset();
  workspace.reset();
  EXPECT_EQ(backends.alive(), 0);
  EXPECT_FALSE(backends.misused());
}

void WindowTest::start(const QString& file, SessionSetup setup) {
  if (window) window->close();
  window.reset();
  workspace.reset();
  const Places places{folder.filePath("settings.ini"), folder.filePath("data")};
  recall_backend(Settings(places.settings_file), setup);
  workspace = std::make_unique<Workspace>(places, std::move(setup));
  window = std::make_unique<MainWindow>(*workspace);
  window->start(file);
  window->show();
  ASSERT_TRUE(eventually([&] {
    return QApplication::activeModalWidget() ||
           (window->isActiveWindow() && window->windowHandle()->isExposed());
  }));
}

QPoint WindowTest::at(Cell cell) const {
  return window->canvas().mapTo(window.get(), window->canvas().cell_rect(cell).center().toPoint());
}

void WindowTest::press(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
  QTest::mousePress(window->windowHandle(), button, modifiers, at(cell));
}

void WindowTest::move(Cell cell) { QTest::mouseMove(window->windowHandle(), at(cell)); }

void WindowTest::release(Cell cell, Qt::MouseButton button) {
  QTest::mouseRelease(window->windowHandle(), button, {}, at(cell));
}

void WindowTest::stroke(std::initializer_list<Cell> cells, Qt::MouseButton button) {
  press(*cells.begin(), button);
  for (const Cell cell : cells) move(cell);
  release(*std::prev(cells.end()), button);
}

void WindowTest::type(const QString& keys) {
  for (const QKeySequence& key : QKeySequence::listFromString(keys)) {
    QTest::keyClick(window->windowHandle(), key[0].key(), key[0].keyboardModifiers());
  }
}

QWidget* WindowTest::find(const QString& name) const {
  for (QWidget* widget : window->findChildren<QWidget*>()) {
    if (widget->accessibleName() == name) return widget;
  }
  throw Error("no widget is named " + name.toStdString());
}

void WindowTest::click(const QString& name) {
  const QWidget* widget = find(name);
  const QPoint near_left(10, widget->height() / 2);
  QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, widget->mapTo(window.get(), near_left));
}

QAction* WindowTest::item(const QString& text) const {
  for (QAction* action : window->findChildren<QAction*>()) {
    if (action->iconText() == text) return action;
  }
  throw Error("no menu item reads " + text.toStdString());
}

void WindowTest::settle() {
  const Session& session = workspace->session;
  ASSERT_TRUE(eventually([&] { return session.up_to_date(); }));
}

Grid WindowTest::on_show(const std::function<bool(const Led&)>& is_lit) const {
  Grid cells;
  for (int index = 0; index < kCells; ++index)
    cells.set(Cell::at(index), is_lit(window->canvas().leds()[index]));
  return cells;
}

}  // namespace inkling
