#include "app/ui/what_if/log_grid.h"

namespace inkling {

LogGrid paint_log_grid(QPainter& painter, const QRectF& card, const LogScale& across, const LogScale& up,
                       const Theme& theme) {
  const double line = painter.fontMetrics().height();
  const double label = painter.fontMetrics().horizontalAdvance("100 ms") + 8;
  const QRectF box = card.adjusted(label + 6, line + 14, -label / 2, -2 * line - 6);
  const LogGrid grid{box,
                     {across.least, across.most, box.left(), box.right()},
                     {up.least, up.most, box.bottom(), box.top()}};
  const QColor rule = mixed(theme.card, theme.text, 0.1);
  const auto stride = [](const LogAxis& axis, double room) {
    return std::max(1, qCeil(room * (axis.last - axis.first) / std::abs(axis.to - axis.from)));
  };

  paint_card(painter, card, theme);
  for (int power = grid.x.first; power <= grid.x.last; power += stride(grid.x, label)) {
    const double x = grid.x.at_power(power);
    painter.fillRect(QRectF(x, box.top(), 1, box.height()), rule);
    paint_text(painter, {x - label / 2, box.bottom() + 2, label, line}, across.label(power), theme.muted,
               Qt::AlignHCenter);
  }
  for (int power = grid.y.first; power <= grid.y.last; power += stride(grid.y, line)) {
    const double y = grid.y.at_power(power);
    painter.fillRect(QRectF(box.left(), y, box.width(), 1), rule);
    paint_text(painter, {0, y - line / 2, label, line}, up.label(power), theme.muted, Qt::AlignRight);
  }
  paint_text(painter, {8, 3, box.right(), line}, up.title, theme.muted);
  paint_text(painter, {box.left(), box.bottom() + 2 + line, box.width(), line}, across.title, theme.muted,
             Qt::AlignHCenter);
  return grid;
}

}  // namespace inkling
