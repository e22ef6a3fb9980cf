#include "app/ui/latency/latency_plot.h"

#include <algorithm>
#include <array>

namespace inkling {
namespace {

/// Keeps a logarithm finite.
double on_axis(Microseconds time) { return std::max(time.count(), 0.1); }

QString decade_text(int power) {
  const int unit = std::clamp(power / 3, 0, 2);
  return QString("%1 %2").arg(std::pow(10.0, power - 3 * unit)).arg(std::array{"µs", "ms", "s"}[unit]);
}

LogAxis axis_for(const QRectF& box, const Comparison& comparison, bool simulation) {
  double least = HUGE_VAL;
  double most = 0;
  const std::int64_t first = comparison.newest_snapshot() - comparison.span();
  for (const Record* record : comparison.records()) {
    for (const auto& [snapshot, timing] : record->passes()) {
      if (snapshot <= first && snapshot != record->passes().back().snapshot) continue;
      const double time = on_axis(latency(timing));
      const double wall = simulation ? on_axis(timing.wall) : time;
      least = std::min({least, time, wall});
      most = std::max({most, time, wall});
    }
  }
  return most > 0 ? LogAxis(least, most, box.bottom(), box.top())
                  : LogAxis(10, 1000, box.bottom(), box.top());
}

void paint_series(QPainter& painter, const QRectF& box, const LogAxis& axis, const Comparison& comparison,
                  const Comparison::Entrant& entrant, bool simulation, const Theme& theme) {
  const QColor colour = colour_of(entrant, theme);
  const double pitch = box.width() / comparison.span();
  const double radius = pitch > 4 ? 1.5 : 1;
  QPolygonF modelled;
  for (const auto& [snapshot, timing] : entrant.record.passes()) {
    const double x = box.right() - pitch * static_cast<double>(comparison.newest_snapshot() - snapshot);
    if (x - pitch < box.left() - 0.5) continue;
    if (!timing.simulated || simulation) {
      const QRectF dot(x - radius, axis.at(on_axis(timing.wall)) - radius, 2 * radius, 2 * radius);
      painter.fillRect(dot, timing.simulated ? mixed(theme.card, colour, 0.45) : colour);
    }
    if (!timing.simulated) continue;
    const double y = axis.at(on_axis(latency(timing)));
    if (modelled.empty() || modelled.back().y() != y) modelled << QPointF(x - pitch, y) << QPointF();
    modelled.back() = {x, y};
  }
  // Two backends may model the same time, so each has its own turn in the pattern of dashes.
  QPen dashes(colour, 2, Qt::CustomDashLine, Qt::FlatCap);
  dashes.setDashPattern({3, 5});
  dashes.setDashOffset(4 * entrant.series + (modelled.empty() ? 0 : modelled.front().x() / 2));
  painter.setPen(dashes);
  painter.drawPolyline(modelled);
}

}  // namespace

QColor colour_of(const Comparison::Entrant& entrant, const Theme& theme) {
  return colour_of(static_cast<Hue>(entrant.series % 4), theme);
}

void paint_marker(QPainter& painter, QPointF centre, const Comparison::Entrant& entrant, const Theme& theme) {
  paint_marker(painter, centre, entrant.series,
               entrant.record.empty() ? theme.muted : colour_of(entrant, theme),
               !entrant.record.empty() && !entrant.record.simulated());
}

LogAxis paint_passes(QPainter& painter, const QRectF& box, const Comparison& comparison, bool simulation,
                     const Theme& theme) {
  const LogAxis axis = axis_for(box, comparison, simulation);
  for (int power = axis.first; power <= axis.last; ++power)
    painter.fillRect(QRectF(box.left(), axis.at_power(power), box.width(), 1),
                     mixed(theme.card, theme.text, 0.1));
  for (const Comparison::Entrant* entrant : comparison.entrants())
    paint_series(painter, box, axis, comparison, *entrant, simulation, theme);
  return axis;
}

LatencyPlot::LatencyPlot(const Comparison& comparison) : comparison_(comparison) {
  setMinimumHeight(120);
  setAccessibleName("The time of each pass");
  connect(&comparison, &Comparison::changed, this, qOverload<>(&QWidget::update));
}

void LatencyPlot::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  painter.setFont(scaled(font(), 0.85));
  paint_card(painter, rect(), theme);
  const QFontMetrics metrics = painter.fontMetrics();
  const int line = metrics.height();
  const QRectF box =
      rect().adjusted(metrics.horizontalAdvance("100 ms") + 14, line,
                      -metrics.horizontalAdvance("FPGA (virtual), simulating") - 24, -line - 10);
  const LogAxis axis = paint_passes(painter, box, comparison_, true, theme);
  for (int power = axis.first; power <= axis.last; ++power) {
    paint_text(painter, QRectF(0, axis.at_power(power) - line / 2.0, box.left() - 6, line),
               decade_text(power), theme.muted, Qt::AlignRight);
  }
  const QRectF foot(box.left(), height() - line - 4, width() - box.left() - 8, line);
  paint_text(painter, foot, QString("the last %L1 snapshots").arg(comparison_.span()), theme.muted);
  paint_text(painter, foot, "••• measured    – – modelled", theme.muted, Qt::AlignRight);
  paint_labels(painter, {box.right() + 6, box.top(), width() - box.right() - 6, box.height()}, axis);
}

void LatencyPlot::paint_labels(QPainter& painter, const QRectF& box, const LogAxis& axis) const {
  struct Tag {
    double y;
    const Comparison::Entrant* entrant;
    bool simulation;
  };
  std::vector<Tag> labels;
  for (const Comparison::Entrant* entrant : comparison_.entrants()) {
    for (const TableRow& row : table_rows(entrant->record))
      labels.push_back(
          {std::clamp(axis.at(on_axis(row.times[0])), box.top(), box.bottom()), entrant, row.simulation});
  }
  // Push them apart downwards, then back up from the bottom.
  const double line = painter.fontMetrics().height();
  std::ranges::stable_sort(labels, {}, &Tag::y);
  for (std::size_t n = 1; n < labels.size(); ++n) labels[n].y = std::max(labels[n].y, labels[n - 1].y + line);
  double lowest = box.bottom();
  const Theme theme(palette());
  for (auto label = labels.rbegin(); label != labels.rend(); ++label) {
    const double y = std::min(label->y, lowest);
    lowest = y - line;
    if (!label->simulation) paint_marker(painter, {box.left() + 5, y}, *label->entrant, theme);
    paint_text(painter, {box.left() + 14, y - line / 2, box.width() - 14, line},
               label->entrant->name + (label->simulation ? ", simulating" : ""),
               label->simulation ? theme.muted : theme.text);
  }
}

}  // namespace inkling
