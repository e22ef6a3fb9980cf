#include "app/ui/widgets/canvas.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

#include "app/state/session/session.h"
#include "app/ui/widgets/theme.h"
#include "core/grid/raster.h"

namespace inkling {
namespace {

/// Around the grid, in the paper's colour.
constexpr int kBezel = 8;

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
      // In mid-gesture, Esc takes the gesture back, whatever else it is a shortcut for.
      if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !editor_.in_gesture()) return false;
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
  button_ = event.button();
  tap_ = event.position();
  const bool erasing =
      button_ == Qt::RightButton || event.pointerType() == QPointingDevice::PointerType::Eraser;
  editor_.press(cell_at(event.position()), erasing, shift_held(event));
}

void Canvas::move(const QSinglePointEvent& event) {
  const Cell cell = cell_at(event.position());
  set_hovered(cell.on_grid() ? std::optional(cell) : std::nullopt);
  if (button_ == Qt::NoButton) return;
  if (!event.buttons().testFlag(button_)) {  // The release went to another window.
    button_ = Qt::NoButton;
    editor_.release();
    return;
  }
  // A pen slips a little as it taps, perhaps into the next cell.
  if (tap_ && QLineF(*tap_, event.position()).length() < cell_rect(cell).width() / 5) return;
  tap_.reset();
  editor_.drag(cell, shift_held(event));
}

void Canvas::release(const QSinglePointEvent& event) {
  if (event.button() != button_) return;
  button_ = Qt::NoButton;
  editor_.release();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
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
  if (!cursor_) return editor_.set_ink(shifted(editor_.ink(), step.x, step.y));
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

void Canvas::refresh() {
  const Drawing& drawing = editor_.drawing();
  const Grid ghost = session_ ? session_->ghost() : Grid{};
  const Probabilities overlay = session_ ? session_->overlay() : Probabilities{};
  const Leds before = leds_;
  for (int index = 0; index < kCells; ++index) {
    const Cell cell = Cell::at(index);
    const int glow = static_cast<int>(std::ceil(overlay[index] * Led::kBrightest));
    leds_[index] = drawing.ink.test(cell) ? Led{.ink = true} : Led{.ghost = ghost.test(cell), .glow = glow};
  }
  QRect changed;
  for (int index = 0; index < kCells; ++index) {
    if (leds_[index] != before[index]) changed |= area_of(Cell::at(index));
  }
  const Brush& brush = editor_.brush();
  const std::tuple trimmings(drawing.ink.empty(), brush.mirror_left_right, brush.mirror_top_bottom,
                             drawing.colour);
  update(std::exchange(trimmings_, trimmings) == trimmings ? changed : rect());
}

void Canvas::paintEvent(QPaintEvent* event) {
  const QRgb ink = editor_.drawing().colour;
  const QRectF grid = grid_rect();
  matrix_.show(leds_, ink, pitch());

  QPainter painter(this);
  if (!grid.contains(event->rect())) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme(palette()).line);
    painter.setBrush(QColor(paper_for(ink)));
    constexpr double kOut = kBezel - 0.5;
    painter.drawRoundedRect(grid.adjusted(-kOut, -kOut, kOut, kOut), kBezel + 4, kBezel + 4);
    painter.setRenderHint(QPainter::Antialiasing, false);
  }
  painter.drawImage(grid, matrix_.image());
  painter.setRenderHint(QPainter::Antialiasing);
  paint_guides(painter);
  if (editor_.ink().empty() && !cursor_ && !hint_title_.isEmpty()) paint_hint(painter);
}

void Canvas::paint_guides(QPainter& painter) const {
  const QColor paper(paper_for(editor_.drawing().colour));
  const QColor contrast = paper.lightness() < 128 ? Qt::white : Qt::black;
  const QRectF grid = grid_rect();
  const QPointF middle = grid.center();
  painter.setPen(QPen(mixed(paper, contrast, 0.5), 1, Qt::DashLine));
  if (editor_.brush().mirror_left_right)
    painter.drawLine(QLineF(middle.x(), grid.top(), middle.x(), grid.bottom()));
  if (editor_.brush().mirror_top_bottom)
    painter.drawLine(QLineF(grid.left(), middle.y(), grid.right(), middle.y()));

  const auto marked = cursor_ ? cursor_ : hovered_;
  if (!marked) return;
  const double width = !cursor_ ? 1 : editor_.in_gesture() ? 4 : 2;
  const QRectF box = cell_rect(*marked).adjusted(width / 2, width / 2, -width / 2, -width / 2);
  painter.setPen(QPen(cursor_ ? contrast : mixed(paper, contrast, 0.55), width));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(box, box.width() / 4, box.width() / 4);
}

void Canvas::paint_hint(QPainter& painter) const {
  const QRgb ink = editor_.drawing().colour;
  const QColor paper(paper_for(ink));
  const QColor contrast = paper.lightness() < 128 ? Qt::white : Qt::black;
  QFont large = font();
  large.setPointSizeF(large.pointSizeF() * 1.6);
  large.setBold(true);

  constexpr int kFlags = Qt::AlignHCenter | Qt::TextWordWrap;
  constexpr double kSpace = 10;
  const QRectF room = grid_rect().adjusted(3 * kSpace, 0, -3 * kSpace, 0);
  QRectF title = QFontMetricsF(large).boundingRect(room, kFlags, hint_title_);
  QRectF detail = QFontMetricsF(font()).boundingRect(room, kFlags, hint_detail_);
  title.moveTop(room.center().y() - (title.height() + kSpace + detail.height()) / 2);
  detail.moveTop(title.bottom() + kSpace);

  painter.setPen(mixed(paper, contrast, 0.14));
  painter.setBrush(paper);
  painter.drawRoundedRect((title | detail).adjusted(-2.6 * kSpace, -2 * kSpace, 2.6 * kSpace, 2 * kSpace), 12,
                          12);
  painter.setPen(mixed(paper, contrast, 0.7));
  painter.drawText(QRectF(room.x(), detail.y(), room.width(), detail.height()), kFlags, hint_detail_);
  painter.setPen(mixed(paper, contrast, 0.92));
  painter.setFont(large);
  painter.drawText(QRectF(room.x(), title.y(), room.width(), title.height()), kFlags, hint_title_);
}

}  // namespace inkling
