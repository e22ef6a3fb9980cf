#include "app/ui/what_if/sweep_plot.h"

#include "app/state/session/text.h"
#include "app/ui/what_if/log_grid.h"
#include "app/ui/widgets/decades.h"

namespace inkling {

using what_if::SweepPoint;

namespace {

/// A line through one of the points' two times, and its name in the `place`th slot of the legend.
void paint_curve(QPainter& painter, const LogGrid& grid, std::span<const SweepPoint> points,
                 Microseconds SweepPoint::*time, const QString& name, int place, const QColor& colour) {
  QPolygonF curve;
  for (const SweepPoint& point : points) curve << grid.at(point.value, (point.*time).count());
  painter.setPen(QPen(colour, 1.5));
  painter.drawPolyline(curve);
  for (const QPointF& corner : curve) paint_marker(painter, corner, place, colour, false);

  const double slot = painter.fontMetrics().horizontalAdvance("with the wire") + 28;
  const QRectF legend(grid.box.right() - (place + 1) * slot + 28, 3, slot, painter.fontMetrics().height());
  paint_marker(painter, {legend.left() - 9, legend.center().y()}, place, colour, false);
  paint_text(painter, legend, name, colour);
}

}  // namespace

SweepPlot::SweepPlot(const what_if::WhatIf& what_if) : what_if_(what_if) {
  setMinimumSize(240, 150);
  setAccessibleName("Sweep");
  setToolTip("One setting at each power of two, with the others as they are.");
  connect(&what_if, &what_if::WhatIf::changed, this, qOverload<>(&QWidget::update));
}

void SweepPlot::paintEvent(QPaintEvent* /*event*/) {
  const auto& report = what_if_.report();
  if (!report) return;
  std::span<const SweepPoint> points = report->sweep;
  if (points.front().value == 0) points = points.subspan(1);  // A log axis has no zero.
  if (points.empty()) return;

  const Theme theme(palette());
  QPainter painter(this);
  painter.setFont(scaled(font(), 0.85));
  const estimate::Setting& setting = estimate::settings()[what_if_.choices().swept];
  const QString title = qt(setting.title) + (setting.unit.empty() ? "" : ", " + qt(setting.unit));
  const LogGrid grid =
      paint_log_grid(painter, rect(), {1, static_cast<double>(points.back().value), title, count_decade},
                     {std::ranges::min_element(points, {}, &SweepPoint::chip)->chip.count(),
                      std::ranges::max_element(points, {}, &SweepPoint::pin_to_pin)->pin_to_pin.count(),
                      "Time for each input, estimated", time_decade},
                     theme);
  painter.setRenderHint(QPainter::Antialiasing);
  if (report->chosen.wire.count() > 0)
    paint_curve(painter, grid, points, &SweepPoint::pin_to_pin, "with the wire", 1, theme.muted);
  paint_curve(painter, grid, points, &SweepPoint::chip, "on the chip", 0, colour_of(Hue::kBlue, theme));

  const auto present =
      std::ranges::find(points, what_if_.choices().scenario.design.*setting.field, &SweepPoint::value);
  if (present == points.end()) return;
  const QPointF dot = grid.at(present->value, present->chip.count());
  paint_marker(painter, dot, 0, colour_of(Hue::kOrange, theme));
  const QString time = qt(text::duration(present->chip));
  QRectF patch(QPointF(), painter.fontMetrics().size(0, time) + QSize(4, 0));
  const bool room_below = dot.y() + patch.height() + 7 < grid.box.bottom();
  patch.moveCenter(dot + QPointF(0, (room_below ? 1 : -1) * (patch.height() / 2 + 7)));
  painter.fillRect(patch, theme.card);
  paint_text(painter, patch, time, theme.text, Qt::AlignHCenter);
}

}  // namespace inkling
