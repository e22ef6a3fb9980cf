#include "app/ui/widgets/difference_map.h"

#include <QMouseEvent>

#include "app/ui/widgets/paint.h"

namespace inkling {
namespace {

constexpr int kMargin = 3;

}  // namespace

DifferenceMap::DifferenceMap(int pitch) : pitch_(pitch) {
  setFixedSize(kSide * pitch + 2 * kMargin, kSide * pitch + 2 * kMargin);
  setMouseTracking(true);
  setAccessibleName("Difference map");
}

void DifferenceMap::set(const std::optional<Difference>& difference) {
  difference_ = difference.value_or(Difference{});
  update();
}

void DifferenceMap::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  paint_card(painter, rect(), theme);
  for (int index = 0; index < kCells; ++index) {
    const Cell cell = Cell::at(index);
    const QRectF box(kMargin + cell.x * pitch_, kMargin + cell.y * pitch_, pitch_, pitch_);
    const float error = difference_.cells[index];
    if (difference_.ink.test(cell)) painter.fillRect(box, mixed(theme.card, theme.text, 0.3));
    if (error == 0) continue;
    const double inset = pitch_ * (1 - std::sqrt(std::abs(error) / difference_.worst)) / 2;
    const QRectF mark = box.adjusted(inset, inset, -inset, -inset);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour_of(error > 0 ? Hue::kOrange : Hue::kBlue, theme));
    error > 0 ? painter.drawRect(mark) : painter.drawEllipse(mark);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(theme.text);
    painter.setBrush(Qt::NoBrush);
    if (difference_.flipped.test(cell)) painter.drawRect(box);
  }
}

void DifferenceMap::mouseMoveEvent(QMouseEvent* event) {
  const QPointF place = (event->position() - QPointF(kMargin, kMargin)) / pitch_;
  const Cell cell{qFloor(place.x()), qFloor(place.y())};
  if (!cell.on_grid()) return;
  setToolTip(
      QString::asprintf("Row %d, column %d: %+.5f\n", cell.y, cell.x, difference_.cells[cell.index()]) +
      "Squares are too high, discs too low. Ink is grey, and a cell that flips has a frame.");
}

}  // namespace inkling
