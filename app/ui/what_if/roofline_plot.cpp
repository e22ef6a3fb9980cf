#include "app/ui/what_if/roofline_plot.h"

#include "app/ui/what_if/log_grid.h"
#include "app/ui/widgets/decades.h"

namespace inkling {

using estimate::Estimate;

namespace {

/// The axes reach this many times beyond what they must show.
constexpr double kMargin = 2;

/// A memory that always keeps up has no ridge.
double ridge_or_dot(const Estimate& estimate) {
  return estimate.roof.ridge() > 0 ? estimate.roof.ridge() : estimate.intensity;
}

void paint_roof(QPainter& painter, const LogGrid& grid, const estimate::Roofline& roof, const QPen& pen) {
  const double least = std::pow(10.0, grid.x.first);
  const QPointF ridge = grid.at(std::max(least, roof.ridge()), roof.peak);
  painter.save();
  painter.setClipRect(grid.box.adjusted(0, -2, 0, 0));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(pen);
  painter.drawPolyline(
      QPolygonF({grid.at(least, roof.attainable(least)), ridge, {grid.box.right(), ridge.y()}}));
  painter.restore();
}

}  // namespace

RooflinePlot::RooflinePlot(const what_if::WhatIf& what_if) : what_if_(what_if) {
  setMinimumSize(240, 150);
  setAccessibleName("Roofline");
  setToolTip(
      "No workload rises above its roof. Under the slope, the memory cannot feed the array;\n"
      "under the flat, every multiplier is the limit. A gap below the roof is padding and waiting.");
  connect(&what_if, &what_if::WhatIf::changed, this, qOverload<>(&QWidget::update));
}

void RooflinePlot::paintEvent(QPaintEvent* /*event*/) {
  const auto& report = what_if_.report();
  if (!report) return;
  const Estimate& chosen = report->chosen.chip;
  const Estimate& ours = report->ours.chip;
  const Theme theme(palette());
  QPainter painter(this);
  painter.setFont(scaled(font(), 0.85));
  const auto [left, right] =
      std::minmax({chosen.intensity, ridge_or_dot(chosen), ours.intensity, ridge_or_dot(ours)});
  const LogGrid grid = paint_log_grid(
      painter, rect(),
      {left / kMargin, right * kMargin, "Operations for each byte that crosses the memory", count_decade},
      {std::min(chosen.delivered, ours.delivered) / kMargin,
       std::max(chosen.roof.peak, ours.roof.peak) * kMargin, "Operations a second, estimated", count_decade},
      theme);

  const QColor blue = colour_of(Hue::kBlue, theme);
  paint_roof(painter, grid, ours.roof, QPen(theme.muted, 1.2, Qt::DashLine));
  paint_roof(painter, grid, chosen.roof, QPen(blue, 2));
  const int line = painter.fontMetrics().height();
  const QPointF ridge = grid.at(ridge_or_dot(chosen), chosen.roof.peak);
  const QRectF over(grid.box.left() + 4, ridge.y() - line - 2, grid.box.width() - 6, line);
  paint_text(painter, over, "compute-bound", blue, Qt::AlignRight);
  if (chosen.roof.ridge() > 0) {
    const double end = over.right() - painter.fontMetrics().horizontalAdvance("compute-bound");
    paint_text(painter, {over.topLeft(), QPointF(std::min(ridge.x(), end) - 12, over.bottom())},
               "memory-bound", blue, Qt::AlignRight);
  }

  const QPointF our_dot = grid.at(ours.intensity, ours.delivered);
  const QPointF dot = grid.at(chosen.intensity, chosen.delivered);
  paint_marker(painter, our_dot, 1, theme.muted, false);
  paint_marker(painter, dot, 0, colour_of(Hue::kOrange, theme));
  if (QLineF(dot, our_dot).length() > 3 * line || our_dot.x() < dot.x() - line)
    paint_text(painter, QRectF(our_dot + QPointF(6, 2), QSizeF(60, line)), "ours", theme.muted);
  paint_text(painter, QRectF(dot + QPointF(6, 2), QSizeF(80, line)), "this design", theme.text);
}

}  // namespace inkling
