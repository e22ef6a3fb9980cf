#include "app/ui/window/docks.h"

#include <QEvent>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QStyle>
#include <QTabBar>
#include <QToolBar>

#include "app/ui/latency/latency_panel.h"
#include "app/ui/latency/latency_strip.h"
#include "app/ui/widgets/canvas.h"
#include "app/ui/widgets/lazy_dock.h"
#include "app/ui/workbench/workbench.h"

namespace inkling {
namespace {

/// The smallest grid that is pleasant to draw on.
constexpr int kRoomForGrid = 320;
constexpr int kWorkbenchWidth = 990;
/// Of a large screen, so that the array grows with it.
constexpr double kWorkbenchShare = 0.64;

bool is_docked(const LazyDock* dock) { return !dock->isHidden() && !dock->isFloating(); }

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
  // Stored layouts know the dock by this name.
  workbench_ = new LazyDock(
      "Inside the TPU", "inspector_dock", [this] { return make_workbench(); }, &window);
  add(latency, 560);
  add(workbench_, kWorkbenchWidth);
  window.tabifyDockWidget(latency, workbench_);

  describe(*compare, "&Compare Backends", "Compare", "Time every backend on each stroke", Qt::Key_F6);
  describe(*latency->action(), "&Latency", "Latency", "Where the time goes, and who wins", Qt::Key_F7);
  describe(*workbench_->action(), "&Inside the TPU", "Inside the TPU",
           "Step through a product, your own program, or this drawing's pass", Qt::Key_F8);
  const QList<QAction*> actions{compare, latency->action(), workbench_->action()};
  QToolBar* strip = make_latency_strip(*comparison, actions, &window);
  window.addToolBar(Qt::BottomToolBarArea, strip);
  parts.view_menu.addAction(strip->toggleViewAction());
  parts.view_menu.addSeparator();
  parts.view_menu.addActions(actions);
  window.installEventFilter(this);
  window.centralWidget()->installEventFilter(this);
}

QWidget* Docks::make_workbench() {
  auto* workbench = new Workbench(parts_.session, parts_.settings, parts_.canvas);
  const auto fit = [this, workbench] {
    QWidget& central = *window_.centralWidget();
    const bool whole = workbench->wants_whole_window() && is_docked(workbench_);
    if (whole == central.isHidden()) return;
    if (whole) width_beside_grid_ = workbench_->width();
    central.setHidden(whole);
    if (!whole && is_docked(workbench_))
      window_.resizeDocks({workbench_}, {width_beside_grid_}, Qt::Horizontal);
  };
  connect(workbench, &Workbench::wish_changed, this, fit, Qt::QueuedConnection);
  connect(workbench_, &QDockWidget::topLevelChanged, this, fit, Qt::QueuedConnection);
  return workbench;
}

void Docks::add(LazyDock* dock, int usual_width) {
  docks_.push_back(dock);
  window_.addDockWidget(Qt::RightDockWidgetArea, dock);
  dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
  connect(dock->action(), &QAction::triggered, this, [this](bool opened) {
    if (opened && !docked_) size_without_docks_ = window_.size();
  });
  // Once the window's own layout has settled.
  connect(
      dock->action(), &QAction::toggled, this,
      [this, dock, least = usual_width * dock->fontMetrics().height() / 14](bool in_sight) {
        const double share = dock == workbench_ ? kWorkbenchShare : 0;
        const int wanted = std::max(least, qRound(share * window_.screen()->availableSize().width()));
        const bool was_docked = std::exchange(docked_, std::ranges::any_of(docks_, is_docked));
        const bool first = !was_docked && size_without_docks_.isValid();
        if (in_sight && is_docked(dock) && (first || dock->width() < wanted)) make_room(*dock, wanted);
        if (was_docked && !docked_) give_room_back();
        fit_side_panel();
      },
      Qt::QueuedConnection);
}

int Docks::width_for_grid(int side) const {
  const QLayout& layout = *window_.centralWidget()->layout();
  const int margins = layout.contentsMargins().left() + layout.contentsMargins().right();
  const int panel = parts_.side_panel.sizeHint().width() + kPanelSpacing;
  return margins + side + (parts_.show_side_panel.isChecked() ? panel : 0);
}

int Docks::width_of_tool_bars() const {
  int width = 0;
  for (const QToolBar* bar : window_.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
    if (!bar->isHidden() && bar->orientation() == Qt::Vertical) width += bar->width();
  }
  return width;
}

/// The window grows as far as the screen lets it. Only then does the grid shrink, and last the side panel
/// gives way. What is left over goes to the dock.
void Docks::make_room(LazyDock& dock, int width) {
  const int separator = window_.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
  int central = width_for_grid(parts_.canvas.height());
  if (size_without_docks_.isValid())
    central = std::min(central, size_without_docks_.width() - width_of_tool_bars());
  const int others = width_of_tool_bars() + separator;
  set_window_width(std::max(others + central + width, window_.width()));
  if (window_.width() < others + width_for_grid(kRoomForGrid) + width) parts_.side_panel.hide();
  window_.centralWidget()->layout()->activate();
  window_.resizeDocks({&dock}, {std::max(width, window_.width() - others - central)}, Qt::Horizontal);
  window_.layout()->activate();
}

/// The window is as it was before or, if that is unknown or it has been resized, as wide as the grid can use.
void Docks::give_room_back() {
  const QSize before = std::exchange(size_without_docks_, {});
  const int snug = width_of_tool_bars() + width_for_grid(parts_.canvas.height());
  set_window_width(std::min(before.height() == window_.height() ? before.width() : snug, window_.width()));
}

void Docks::set_window_width(int width) {
  const QRect screen = window_.screen()->availableGeometry();
  const int frame = window_.frameGeometry().width() - window_.width();
  width = std::min(width, std::max(screen.width() - frame, window_.width()));
  if (width == window_.width() || window_.isMaximized() || window_.isFullScreen()) return;
  window_.resize(width, window_.height());
  if (const int last = screen.right() + 1 - width - frame; window_.x() > last)
    window_.move(last, window_.y());
}

void Docks::fit_side_panel() {
  const bool room = window_.centralWidget()->width() >= width_for_grid(kRoomForGrid);
  parts_.side_panel.setVisible(parts_.show_side_panel.isChecked() && (room || !docked_));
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
