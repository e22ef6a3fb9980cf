#include "app/ui/widgets/thumbnail.h"

#include <QPainter>

#include "app/ui/widgets/led_matrix.h"

namespace inkling {

void paint_thumbnail(QPainter& painter, const QRectF& box, const Drawing& drawing, const Grid& ghost) {
  const double ratio = painter.device()->devicePixelRatioF();
  const double room = std::min(box.width(), box.height());
  const int pitch = std::max(static_cast<int>(room * ratio) / (kSide + 1), 1);
  const int lit = pitch >= 4 ? pitch - std::max(pitch / 6, 1) : pitch;
  const QPoint corner = (box.center() * ratio - QPointF(kSide, kSide) * pitch / 2).toPoint();

  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(paper_for(drawing.colour)));
  painter.drawRoundedRect(box, room / 16, room / 16);
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.scale(1 / ratio, 1 / ratio);
  const auto fill = [&](const Grid& cells, const QColor& colour, int side) {
    const QPoint first = corner + QPoint(1, 1) * ((lit - side + 1) / 2);
    for (const Cell cell : cells.cells()) {
      painter.fillRect(QRect(first + QPoint(cell.x, cell.y) * pitch, QSize(side, side)), colour);
    }
  };
  fill(drawing.ink, drawing.colour, lit);
  fill(ghost - drawing.ink, ghost_colour(drawing.colour), lit >= 3 ? lit - (lit + 2) / 4 : lit);
  painter.restore();
}

QPixmap make_thumbnail(const Drawing& drawing, int side, double device_pixel_ratio) {
  QPixmap pixmap(QSize(side, side) * device_pixel_ratio);
  pixmap.setDevicePixelRatio(device_pixel_ratio);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  paint_thumbnail(painter, QRectF(0, 0, side, side), drawing);
  return pixmap;
}

}  // namespace inkling
