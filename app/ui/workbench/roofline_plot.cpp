#include "app/ui/workbench/roofline_plot.h"

#include "app/ui/widgets/paint.h"

namespace inkling {

using estimate::Estimate;

namespace {

QString decade_text(int power) {
  const int unit = std::clamp(power / 3, 0, 5);
  return QString::number(std::pow(10.0, power - 3 * unit)) +
         std::array{"", " k", " M", " G", " T", " P"}[unit];
}

struct Axes {
  QPointF at(double intensity, double rate) const { return {x.at(intensity), y.at(rate)}; }

  LogAxis x;
  LogAxis y;
};

void paint_grid(QPainter& painter, const QRectF& box, const Axes& axes, const Theme& theme) {
  const double line = painter.fontMetrics().height();
  const QColor rule = mixed(theme.card, theme.text, 0.1);
  for (int power = axes.x.first; power <= axes.x.last; ++power) {
    const double x = axes.x.at_power(power);
    painter.fillRect(QRectF(x, box.top(), 1, box.height()), rule);
    paint_text(painter, {x - 30, box.bottom() + 2, 60, line}, decade_text(power), theme.muted,
               Qt::AlignHCenter);
  }
  const int stride = qCeil(line * (axes.y.last - axes.y.first) / box.height());
  for (int power = axes.y.first; power <= axes.y.last; power += stride) {
    const double y = axes.y.at_power(power);
    painter.fillRect(QRectF(box.left(), y, box.width(), 1), rule);
    paint_text(painter, {0, y - line / 2, box.left() - 6, line}, decade_text(power), theme.muted,
               Qt::AlignRight);
  }
  paint_text(painter, {8, 3, box.right(), line}, "Operations a second, estimated", theme.muted);
  paint_text(painter, {box.left(), box.bottom() + 2 + line, box.width(), line},
             "Operations for each byte of weights read", theme.muted, Qt::AlignHCenter);
}

void paint_roof(QPainter& painter, const QRectF& box, const Axes& axes, const estimate::Roofline& roof,
                const QPen& pen) {
  const double least = std::pow(10.0, axes.x.first);
  const QPointF ridge = axes.at(roof.ridge(), roof.peak);
  painter.save();
  painter.setClipRect(box.adjusted(0, -2, 0, 0));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(pen);
  painter.drawPolyline(QPolygonF({axes.at(least, roof.attainable(least)), ridge, {box.right(), ridge.y()}}));
  painter.restore();
}

}  // namespace

RooflinePlot::RooflinePlot() {
  setMinimumSize(240, 150);
  setAccessibleName("Roofline");
  setToolTip(
      "No pass rises above its roof. Under the slope, the memory cannot feed the array;\n"
      "under the flat, every multiplier is the limit. A gap below the roof is padding and waiting.");
}

void RooflinePlot::set(const Estimate& chosen, const Estimate& ours) {
  chosen_ = chosen;
  ours_ = ours;
  update();
}

void RooflinePlot::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  painter.setFont(scaled(font(), 0.85));
  paint_card(painter, rect(), theme);
  if (chosen_.cycles() == 0) return;

  const int line = painter.fontMetrics().height();
  const QRectF box =
      rect().adjusted(painter.fontMetrics().horizontalAdvance("100 M") + 14, line + 12, -20, -2 * line - 6);
  const auto [left, right] =
      std::minmax({chosen_.intensity, chosen_.roof.ridge(), ours_.intensity, ours_.roof.ridge()});
  const Axes axes{{left / 3, right * 3, box.left(), box.right()},
                  {std::min(chosen_.delivered, ours_.delivered) / 3,
                   2 * std::max(chosen_.roof.peak, ours_.roof.peak), box.bottom(), box.top()}};
  paint_grid(painter, box, axes, theme);
  paint_roof(painter, box, axes, ours_.roof, QPen(theme.muted, 1.2, Qt::DashLine));
  const QColor blue = colour_of(Hue::kBlue, theme);
  paint_roof(painter, box, axes, chosen_.roof, QPen(blue, 2));
  const QPointF ridge = axes.at(chosen_.roof.ridge(), chosen_.roof.peak);
  const QRectF over(box.left() + 4, ridge.y() - line - 2, box.width() - 6, line);
  paint_text(painter, over, "compute-bound", blue, Qt::AlignRight);
  paint_text(painter, {over.topLeft(), QPointF(ridge.x() - 8, over.bottom())}, "memory-bound", blue,
             Qt::AlignRight);

  const QPointF our_pass = axes.at(ours_.intensity, ours_.delivered);
  const QPointF pass = axes.at(chosen_.intensity, chosen_.delivered);
  paint_marker(painter, our_pass, 1, theme.muted, false);
  paint_marker(painter, pass, 0, colour_of(Hue::kOrange, theme));
  if (QLineF(pass, our_pass).length() > 3 * line || our_pass.x() < pass.x() - line)
    paint_text(painter, QRectF(our_pass + QPointF(-68, -line), QSizeF(60, line)), "ours", theme.muted,
               Qt::AlignRight);
  paint_text(painter, QRectF(pass + QPointF(6, 2), QSizeF(80, line)), "this pass", theme.text);
}

}  // namespace inkling
