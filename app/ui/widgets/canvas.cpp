#include "app/ui/widgets/canvas.h"

#include <QMouseEvent>
#include <cmath>

#include "app/state/session/session.h"
#include "core/grid/paint.h"

namespace inkling {
namespace {

std::optional<Cell> arrow_step(int key) {
  switch (key) {
    case Qt::Key_Left:
      return Cell{-1, 0};
    case Qt::Key_Right:
      return Cell{1, 0};
    case Qt::Key_Up:
      return Cell{0, -1};
    case Qt::Key_Down:
      return Cell{0, 1};
    default:
      return std::nullopt;
  }
}

bool is_enter(int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }

bool shift_held(const QInputEvent& event) { return event.modifiers().testFlag(Qt::ShiftModifier); }

}  // namespace

Canvas::Canvas(Editor& editor, QWidget* parent) : QWidget(parent), editor_(editor) {
  setAccessibleName("Drawing grid");
  setAccessibleDescription("16 by 16 cells. Press Space to draw with the keyboard.");
  setContextMenuPolicy(Qt::PreventContextMenu);
  setCursor(Qt::CrossCursor);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setTabletTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  connect(&editor, &Editor::changed, this, &Canvas::refresh);
  refresh();
}

void Canvas::follow(const Session& session) {
  session_ = &session;
  connect(&session, &Session::changed, this, &Canvas::refresh);
  refresh();
}

void Canvas::set_hint(const QString& title, const QString& detail) {
  if (title == hint_title_ && detail == hint_detail_) return;
  hint_title_ = title;
  hint_detail_ = detail;
  update();
}

int Canvas::pitch() const {
  return std::max(static_cast<int>((std::min(width(), height()) - 2 * kBezel) * devicePixelRatioF()) / kSide,
                  1);
}

/// Its edges fall on device pixels, at any scaling.
QRectF Canvas::grid_rect() const {
  const double ratio = devicePixelRatioF();
  const double side = kSide * pitch();
  const auto start = [&](int room) { return std::floor((room * ratio - side) / 2) / ratio; };
  return {start(width()), start(height()), side / ratio, side / ratio};
}

QRectF Canvas::cell_rect(Cell cell) const {
  const QRectF grid = grid_rect();
  const double side = grid.width() / kSide;
  return {grid.x() + cell.x * side, grid.y() + cell.y * side, side, side};
}

Cell Canvas::cell_at(QPointF position) const {
  constexpr double kFarthest = 16 * kSide;
  const QRectF first = cell_rect({0, 0});
  const QPointF cells = (position - first.topLeft()) / first.width();
  // The small addition keeps a position that is exactly on a cell's first pixel from rounding down.
  const auto whole = [&](double place) { return qFloor(std::clamp(place + 1e-9, -kFarthest, kFarthest)); };
  return {whole(cells.x()), whole(cells.y())};
}

QRect Canvas::area_of(Cell cell) const { return cell_rect(cell).toAlignedRect().adjusted(-1, -1, 1, 1); }

QLineF Canvas::line_of(Axis axis) const {
  constexpr double kOut = kBezel / 2.0;
  const QRectF grid = grid_rect();
  const double along = grid.width() * (axis.sum + 1) / (2 * kSide);
  const QLineF line(along, -kOut, along, grid.width() + kOut);
  return (axis.upright ? line : QLineF(line.y1(), along, line.y2(), along)).translated(grid.topLeft());
}

std::array<Canvas::Corner, 4> Canvas::corners_of(const Box& box) const {
  const QRectF area = cell_rect({box.left, box.top}) | cell_rect({box.right, box.bottom});
  return {{{{box.left, box.top}, area.topLeft(), Qt::SizeFDiagCursor},
           {{box.right, box.top}, area.topRight(), Qt::SizeBDiagCursor},
           {{box.left, box.bottom}, area.bottomLeft(), Qt::SizeBDiagCursor},
           {{box.right, box.bottom}, area.bottomRight(), Qt::SizeFDiagCursor}}};
}

std::optional<Axis> Canvas::knob_at(QPointF position) const {
  if (cell_at(position).on_grid()) return std::nullopt;
  for (const Axis axis : trimmings_.mirrors) {
    for (const QPointF end : {line_of(axis).p1(), line_of(axis).p2()}) {
      if (QLineF(end, position).length() <= kKnobLength) return axis;
    }
  }
  return std::nullopt;
}

std::optional<Canvas::Corner> Canvas::handle_at(QPointF position) const {
  if (!trimmings_.frame || !trimmings_.handles) return std::nullopt;
  for (const Corner& corner : corners_of(*trimmings_.frame)) {
    const bool near = QLineF(corner.point, position).length() <= cell_rect({}).width() / 2;
    if (near || cell_at(position) == corner.cell) return corner;
  }
  return std::nullopt;
}

bool Canvas::event(QEvent* event) {
  switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::TabletPress:
      press(*static_cast<QSinglePointEvent*>(event));
      break;
    case QEvent::MouseMove:
    case QEvent::TabletMove:
      move(*static_cast<QSinglePointEvent*>(event));
      break;
    case QEvent::MouseButtonRelease:
    case QEvent::TabletRelease:
      release(*static_cast<QSinglePointEvent*>(event));
      break;
    case QEvent::ShortcutOverride:
      // Esc first ends a gesture or a selection, whatever else it is a shortcut for.
      if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return false;
      if (!editor_.in_gesture() && !editor_.selection()) return false;
      break;
    case QEvent::FocusOut:
      editor_.release();
      return QWidget::event(event);
    case QEvent::Leave:
      set_hovered(std::nullopt);
      return QWidget::event(event);
    default:
      return QWidget::event(event);
  }
  event->accept();  // Otherwise Qt would repeat a pen's event as the mouse's.
  return true;
}

void Canvas::press(const QSinglePointEvent& event) {
  if (event.button() != Qt::LeftButton && event.button() != Qt::RightButton) return;
  setFocus(Qt::MouseFocusReason);
  set_cursor(std::nullopt);
  const QPointF position = event.position();
  const bool erasing =
      event.button() == Qt::RightButton || event.pointerType() == QPointingDevice::PointerType::Eraser;
  if (session_ && !erasing && event.modifiers().testFlag(Qt::ControlModifier) && !editor_.previewing()) {
    Q_EMIT ghost_clicked(cell_at(position));
    return;
  }
  button_ = event.button();
  tap_ = position;
  // A handle lies half outside its cell, which is what the editor knows it by.
  const std::optional<Corner> handle = handle_at(position);
  offset_ = handle ? cell_rect(handle->cell).center() - position : QPointF();
  held_axis_ = handle || erasing ? std::nullopt : knob_at(position);
  if (!held_axis_) editor_.press(cell_at(position + offset_), erasing, shift_held(event));
}

void Canvas::move(const QSinglePointEvent& event) {
  pointer_ = event.position();
  const Cell cell = cell_at(pointer_);
  set_hovered(cell.on_grid() ? std::optional(cell) : std::nullopt);
  if (button_ == Qt::NoButton) return show_pointer();
  if (!event.buttons().testFlag(button_)) {  // The release went to another window.
    button_ = Qt::NoButton;
    editor_.release();
    return;
  }
  // A pen slips a little as it taps, perhaps into the next cell.
  if (tap_ && QLineF(*tap_, pointer_).length() < cell_rect(cell).width() / 5) return;
  tap_.reset();
  held_axis_ ? drag_axis(held_axis_->upright) : editor_.drag(cell_at(pointer_ + offset_), shift_held(event));
}

void Canvas::release(const QSinglePointEvent& event) {
  if (event.button() != button_) return;
  button_ = Qt::NoButton;
  editor_.release();
  show_pointer();
}

void Canvas::drag_axis(bool upright) {
  const QPointF half_cells = 2 * (pointer_ - cell_rect({}).center()) / cell_rect({}).width();
  Brush brush = editor_.brush();
  brush.set_mirror({qRound(upright ? half_cells.x() : half_cells.y()), upright});
  if (brush.mirrors() != editor_.brush().mirrors()) editor_.set_brush(brush);
}

void Canvas::show_pointer() {
  if (button_ != Qt::NoButton) return;
  Qt::CursorShape shape = Qt::CrossCursor;
  if (const auto handle = handle_at(pointer_)) {
    shape = handle->pointer;
  } else if (const auto axis = knob_at(pointer_)) {
    shape = axis->upright ? Qt::SplitHCursor : Qt::SplitVCursor;
  } else if (trimmings_.frame && contains(*trimmings_.frame, cell_at(pointer_))) {
    shape = Qt::SizeAllCursor;
  }
  if (shape != cursor().shape()) setCursor(shape);
}

bool Canvas::arrange_by_key(const QKeyEvent& event) {
  const Selection* selection = editor_.selection();
  if (!selection || editor_.in_gesture()) return false;
  const Cell corner{selection->box().right, selection->box().bottom};
  const auto step = arrow_step(event.key());
  if (step && shift_held(event) && selection->resizable()) {
    editor_.arrange([&](Selection& preview) { preview.stretch(corner, step->x, step->y); });
  } else if (step) {
    editor_.nudge(step->x, step->y);
  } else if (is_enter(event.key())) {
    editor_.land();
  } else if (event.key() == Qt::Key_Escape) {
    editor_.deselect();
  } else {
    return false;
  }
  return true;
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  if (arrange_by_key(*event)) return;
  const int key = event->key();
  const bool enter = is_enter(key);
  if (const auto step = arrow_step(key)) {
    use_arrow(*step);
  } else if (key == Qt::Key_Escape && editor_.in_gesture()) {
    editor_.cancel();
  } else if (key == Qt::Key_Escape && cursor_) {
    set_cursor(std::nullopt);
  } else if (key != Qt::Key_Space && !enter && key != Qt::Key_Backspace) {
    return QWidget::keyPressEvent(event);
  } else if (event->isAutoRepeat()) {
    return;
  } else if (!cursor_) {
    editor_.release();
    set_cursor(hovered_.value_or(Cell{kSide / 2, kSide / 2}));
  } else if (enter && editor_.in_gesture()) {
    editor_.release();
  } else {
    editor_.press(*cursor_, key == Qt::Key_Backspace, shift_held(*event));
  }
  if (cursor_) update(area_of(*cursor_));
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
  const bool held_pen = event->key() == Qt::Key_Space || event->key() == Qt::Key_Backspace;
  if (!held_pen || event->isAutoRepeat() || !cursor_) return QWidget::keyReleaseEvent(event);
  editor_.release();
  update(area_of(*cursor_));
}

void Canvas::use_arrow(Cell step) {
  if (!cursor_) return editor_.nudge(step.x, step.y);
  const Cell next{cursor_->x + step.x, cursor_->y + step.y};
  if (!next.on_grid()) return;
  editor_.drag(next);
  set_cursor(next);
}

void Canvas::set_cursor(std::optional<Cell> cell) {
  if (cell == cursor_) return;
  cursor_ = cell;
  if (cell) {
    const char* state = editor_.ink().test(*cell) ? "inked" : "empty";
    setAccessibleDescription(QString("Column %1, row %2, %3").arg(cell->x + 1).arg(cell->y + 1).arg(state));
  }
  refresh();
  update();
  Q_EMIT cursor_changed();
}

void Canvas::set_hovered(std::optional<Cell> cell) {
  if (cell == hovered_) return;
  if (hovered_) update(area_of(*hovered_));
  hovered_ = cell;
  if (hovered_) update(area_of(*hovered_));
}

}  // namespace inkling
