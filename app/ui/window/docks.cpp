#include "app/ui/window/docks.h"

#include <QEvent>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QTabBar>

#include "app/ui/latency/latency_panel.h"
#include "app/ui/latency/latency_strip.h"
#include "app/ui/widgets/lazy_dock.h"
#include "app/ui/workbench/inspector.h"

namespace inkling {
namespace {

/// A grid that is pleasant to draw on, with its margins.
constexpr int kRoomForGrid = 340;

void describe(QAction& action, const QString& text, const QString& button, const QString& tip, Qt::Key key) {
  action.setText(text);
  action.setIconText(button);
  action.setShortcut(key);
  action.setToolTip(tip + "  (" + action.shortcut().toString(QKeySequence::NativeText) + ")");
}

}  // namespace

Docks::Docks(QMainWindow& window, const Parts& parts) : QObject(&window), window_(window), parts_(parts) {
  auto* comparison = new Comparison(parts.session, this);
  auto* compare = new QAction(this);
  compare->setCheckable(true);
  connect(compare, &QAction::triggered, comparison, &Comparison::set_comparing);
  connect(comparison, &Comparison::changed, compare, [=] { compare->setChecked(comparison->comparing()); });

  auto* latency = new LazyDock(
      "Latency", "latency_dock", [=] { return new LatencyPanel(parts.session, *comparison, parts.notices); },
      &window);
  auto* inspector = new LazyDock(
      "Inside the TPU", "inspector_dock", [=] { return new Inspector(parts.session, parts.canvas); },
      &window);
  add(latency, 560);
  add(inspector, 840);
  window.tabifyDockWidget(latency, inspector);

  describe(*compare, "&Compare Backends", "Compare", "Time every backend on each stroke", Qt::Key_F6);
  describe(*latency->action(), "&Latency", "Latency", "Where the time goes, and who wins", Qt::Key_F7);
  describe(*inspector->action(), "&Inside the TPU", "Inside the TPU", "Step through this drawing's pass",
           Qt::Key_F8);
  const QList<QAction*> actions{compare, latency->action(), inspector->action()};
  QToolBar* strip = make_latency_strip(*comparison, actions, &window);
  window.addToolBar(Qt::BottomToolBarArea, strip);
  parts.view_menu.addAction(strip->toggleViewAction());
  parts.view_menu.addSeparator();
  parts.view_menu.addActions(actions);
  window.installEventFilter(this);
  window.centralWidget()->installEventFilter(this);
}

void Docks::add(LazyDock* dock, int width) {
  docks_.push_back(dock);
  window_.addDockWidget(Qt::RightDockWidgetArea, dock);
  dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
  // Once the window's own layout has settled.
  connect(
      dock->action(), &QAction::toggled, this,
      [this, dock, width = width * dock->fontMetrics().height() / 14](bool in_sight) {
        if (in_sight) make_room(*dock, width);
        fit_side_panel();
      },
      Qt::QueuedConnection);
}

/// The window grows as far as the screen lets it, and only then does the side panel give way.
void Docks::make_room(LazyDock& dock, int width) {
  if (dock.isFloating() || dock.width() >= width) return;
  const int others = window_.width() - window_.centralWidget()->width() - dock.width();
  const int panel = parts_.show_side_panel.isChecked() ? parts_.side_panel.sizeHint().width() : 0;
  const QRect screen = window_.screen()->availableGeometry();
  const int frame = window_.frameGeometry().width() - window_.width();
  const int wanted = std::min(others + kRoomForGrid + panel + width, screen.width() - frame);
  if (wanted > window_.width() && !window_.isMaximized() && !window_.isFullScreen()) {
    window_.resize(wanted, window_.height());
    window_.move(std::min(window_.x(), screen.right() + 1 - wanted - frame), window_.y());
  }
  if (window_.width() < others + kRoomForGrid + panel + width) parts_.side_panel.hide();
  window_.centralWidget()->layout()->activate();
  window_.resizeDocks({&dock}, {width}, Qt::Horizontal);
  window_.layout()->activate();
}

void Docks::fit_side_panel() {
  const bool docked = std::ranges::any_of(
      docks_, [](const LazyDock* dock) { return dock->action()->isChecked() && !dock->isFloating(); });
  const bool room = window_.centralWidget()->width() >= kRoomForGrid + parts_.side_panel.sizeHint().width();
  parts_.side_panel.setVisible(parts_.show_side_panel.isChecked() && (room || !docked));
}

bool Docks::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::ChildPolished) {
    // Qt keeps the docks' tabs off screen while they are not needed. Each dock has a key of its own.
    if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child()))
      tabs->setFocusPolicy(Qt::NoFocus);
  }
  if (event->type() == QEvent::Resize)
    QMetaObject::invokeMethod(this, &Docks::fit_side_panel, Qt::QueuedConnection);
  return false;
}

}  // namespace inkling
