// How the canvas looks. canvas.cpp has how it is used.
#include <QPaintEvent>
#include <QPainter>
#include <cmath>

#include "app/state/session/session.h"
#include "app/ui/widgets/canvas.h"
#include "app/ui/widgets/theme.h"

namespace inkling {
namespace {

QColor contrast_to(const QColor& paper) { return paper.lightness() < 128 ? Qt::white : Qt::black; }

Leds leds_of(const Grid& ink, const Grid& ghost, const Probabilities& overlay) {
  Leds leds;
  for (int index = 0; index < kCells; ++index) {
    const Cell cell = Cell::at(index);
    const int glow = static_cast<int>(std::ceil(overlay[index] * Led::kBrightest));
    leds[index] = ink.test(cell) ? Led{.ink = true} : Led{.ghost = ghost.test(cell), .glow = glow};
  }
  return leds;
}

Leds leds_of(const Grid& ink, const Selection& preview) {
  Leds leds = leds_of(preview.beneath(), {}, {});
  for_each_cell(ink - preview.beneath(), [&](Cell cell) { leds[cell.index()] = {.fading = true}; });
  for_each_cell(preview.cells(), [&](Cell cell) { leds[cell.index()] = {.preview = true}; });
  return leds;
}

}  // namespace

void Canvas::refresh() {
  const Grid& ink = editor_.ink();
  const Leds before = std::exchange(leds_, editor_.previewing() ? leds_of(ink, *editor_.selection())
                                           : session_ ? leds_of(ink, session_->ghost(), session_->overlay())
                                                      : leds_of(ink, {}, {}));
  QRect changed;
  for (int index = 0; index < kCells; ++index) {
    if (leds_[index] != before[index]) changed |= area_of(Cell::at(index));
  }
  const Trimmings trimmings{.colour = editor_.drawing().colour,
                            .mirrors = editor_.brush().mirrors(),
                            .frame = editor_.frame(),
                            .handles = editor_.selection() && editor_.selection()->resizable(),
                            .hint = ink.empty() && !editor_.frame() && !cursor_};
  if (std::exchange(trimmings_, trimmings) == trimmings) return update(changed);
  update();
  show_pointer();
}

void Canvas::paintEvent(QPaintEvent* event) {
  const QRgb ink = trimmings_.colour;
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
  for (const Axis axis : trimmings_.mirrors) paint_axis(painter, axis);
  if (trimmings_.frame) paint_frame(painter, *trimmings_.frame);
  paint_cursor(painter);
  if (trimmings_.hint && !hint_title_.isEmpty()) paint_hint(painter);
}

void Canvas::paint_axis(QPainter& painter, Axis axis) const {
  const QColor paper(paper_for(trimmings_.colour));
  const QLineF line = line_of(axis);
  painter.setPen(QPen(mixed(paper, contrast_to(paper), 0.5), 1, Qt::DashLine));
  painter.drawLine(line);
  painter.setPen(Qt::NoPen);
  painter.setBrush(mixed(paper, contrast_to(paper), 0.75));
  const QSizeF size = axis.upright ? QSizeF(kKnobLength, kBezel - 2) : QSizeF(kBezel - 2, kKnobLength);
  for (const QPointF end : {line.p1(), line.p2()}) {
    QRectF knob({}, size);
    knob.moveCenter(end);
    painter.drawRoundedRect(knob, 3, 3);
  }
}

void Canvas::paint_frame(QPainter& painter, const Box& box) const {
  const QColor paper(paper_for(trimmings_.colour));
  constexpr double kOut = kBezel / 2.0;
  painter.save();
  painter.setClipRect(grid_rect().adjusted(-kBezel, -kBezel, kBezel, kBezel));
  painter.setPen(QPen(contrast_to(paper), 1.5, Qt::DashLine));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(cell_rect({box.left, box.top}) | cell_rect({box.right, box.bottom}));
  if (trimmings_.handles) {
    painter.setPen(paper);
    painter.setBrush(contrast_to(paper));
    for (const Corner& corner : corners_of(box)) painter.drawEllipse(corner.point, kOut + 2, kOut + 2);
  }
  painter.restore();
}

void Canvas::paint_cursor(QPainter& painter) const {
  const auto marked = cursor_ ? cursor_ : trimmings_.frame ? std::nullopt : hovered_;
  if (!marked) return;
  const QColor paper(paper_for(trimmings_.colour));
  const double width = !cursor_ ? 1 : editor_.in_gesture() ? 4 : 2;
  const QRectF box = cell_rect(*marked).adjusted(width / 2, width / 2, -width / 2, -width / 2);
  painter.setPen(QPen(mixed(paper, contrast_to(paper), cursor_ ? 1 : 0.55), width));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(box, box.width() / 4, box.width() / 4);
}

void Canvas::paint_hint(QPainter& painter) const {
  const QColor paper(paper_for(trimmings_.colour));
  const QColor contrast = contrast_to(paper);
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
