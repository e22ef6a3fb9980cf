#include "app/ui/latency/latency_plot.h"

#include <algorithm>

#include "app/ui/widgets/decades.h"

namespace inkling {
namespace {

// After the plot come a column of markers for each series, then the lines that lead to their labels.
constexpr int kMarkerPitch = 10;
constexpr int kLeaderLength = 12;

/// Keeps a logarithm finite.
double on_axis(Microseconds time) { return std::max(time.count(), 0.1); }

/// It holds the times on show, and the medians.
LogAxis axis_for(const QRectF& box, const Comparison& comparison, Span span, bool simulation) {
  double least = HUGE_VAL;
  double most = 0;
  const auto hold = [&](Microseconds time, Microseconds wall) {
    for (const Microseconds each : {time, simulation ? wall : time}) {
      least = std::min(least, on_axis(each));
      most = std::max(most, on_axis(each));
    }
  };
  const std::int64_t first = comparison.newest_snapshot() - comparison.plot_length();
  for (const Series* series : comparison.series()) {
    const Record& record = series->record(span);
    if (!record.empty()) hold(record.latency().percentile(50), record.wall().percentile(50));
    for (const auto& [snapshot, timing] : record.passes()) {
      if (snapshot > first) hold(latency(timing), timing.wall);
    }
  }
  return most > 0 ? LogAxis(least, most, box.bottom(), box.top())
                  : LogAxis(10, 1000, box.bottom(), box.top());
}

void paint_series(QPainter& painter, const QRectF& box, const LogAxis& axis, const Comparison& comparison,
                  const Series& series, Span span, bool simulation, const Theme& theme) {
  const QColor colour = colour_of(series, theme);
  const double pitch = box.width() / comparison.plot_length();
  const double radius = pitch > 4 ? 1.5 : 1;
  QPolygonF modelled;
  for (const auto& [snapshot, timing] : series.record(span).passes()) {
    const double x = box.right() - pitch * static_cast<double>(comparison.newest_snapshot() - snapshot);
    if (x - pitch < box.left() - 0.5) continue;
    if (!timing.simulated || simulation) {
      const QRectF dot(x - radius, axis.at(on_axis(timing.wall)) - radius, 2 * radius, 2 * radius);
      painter.fillRect(dot, timing.simulated ? mixed(theme.card, colour, 0.45) : colour);
    }
    if (!timing.simulated) continue;
    const double y = std::round(axis.at(on_axis(latency(timing))));
    if (modelled.empty() || modelled.back().y() != y) modelled << QPointF(x - pitch, y) << QPointF();
    modelled.back() = {x, y};
  }
  // Two backends may model the same time, so each has its own turn in the pattern of dashes.
  QPen dashes(colour, 2, Qt::CustomDashLine, Qt::FlatCap);
  dashes.setDashPattern({3, 5});
  dashes.setDashOffset(4 * series.place + (modelled.empty() ? 0 : modelled.front().x() / 2));
  painter.setPen(dashes);
  painter.drawPolyline(modelled);
}

void paint_end_marks(QPainter& painter, const QRectF& box, const Comparison& comparison, const LogAxis& axis,
                     const Theme& theme) {
  const std::vector<const Series*> all = comparison.series();
  const double line = painter.fontMetrics().height();
  const double bend = box.left() + kMarkerPitch * (static_cast<double>(all.size()) + 0.5);
  const double words = bend + kLeaderLength + 2;
  const std::vector<EndMark> marks = end_marks(comparison, axis, line);
  const auto centre = [&](const EndMark& mark) {
    const auto column = static_cast<double>(std::ranges::find(all, mark.series) - all.begin());
    return QPointF(box.left() + kMarkerPitch * (column + 1), mark.y);
  };
  painter.setRenderHint(QPainter::Antialiasing);
  for (const EndMark& mark : marks) {
    const QColor colour = colour_of(*mark.series, theme);
    const QColor faint = mixed(theme.card, colour, 0.45);
    painter.setPen(faint);
    painter.drawPolyline(QPolygonF({centre(mark), {bend, mark.y}, {bend + kLeaderLength, mark.label_y}}));
    paint_text(
        painter, {words, mark.label_y - line / 2, box.right() - words, line},
        mark.simulation ? mark.series->name + ", simulating" : label_of(*mark.series, comparison.span()),
        mark.simulation ? theme.muted : colour);
  }
  for (const EndMark& mark : marks) {
    if (!mark.simulation) paint_marker(painter, centre(mark), *mark.series, theme);
  }
}

}  // namespace

QColor colour_of(const Series& series, const Theme& theme) {
  return colour_of(static_cast<Hue>(series.place % static_cast<int>(Hue::kGrey)), theme);
}

void paint_marker(QPainter& painter, QPointF centre, const Series& series, const Theme& theme) {
  const Record& record = series.record(Span::kPass);
  paint_marker(painter, centre, series.place, record.empty() ? theme.muted : colour_of(series, theme),
               !record.empty() && !record.simulated());
}

QString label_of(const Series& series, Span span) {
  return series.name + (series.record(span).leaves_out_host() ? ", chip + wire" : "");
}

LogAxis paint_times(QPainter& painter, const QRectF& box, const Comparison& comparison, Span span,
                    bool simulation, const Theme& theme) {
  const LogAxis axis = axis_for(box, comparison, span, simulation);
  for (int power = axis.first; power <= axis.last; ++power)
    painter.fillRect(QRectF(box.left(), axis.at_power(power), box.width(), 1),
                     mixed(theme.card, theme.text, 0.1));
  for (const Series* series : comparison.series())
    paint_series(painter, box, axis, comparison, *series, span, simulation, theme);
  return axis;
}

std::vector<EndMark> end_marks(const Comparison& comparison, const LogAxis& axis, double line) {
  std::vector<EndMark> marks;
  for (const Series* series : comparison.series()) {
    for (const TableRow& row : table_rows(series->record(comparison.span()))) {
      const double y = axis.at(on_axis(row.times[0]));
      if (row.kind != TableRow::Kind::kHost)
        marks.push_back({series, row.kind == TableRow::Kind::kSimulation, y, y});
    }
  }
  // Push the labels apart downwards, then back up from the bottom.
  std::ranges::stable_sort(marks, {}, &EndMark::y);
  for (std::size_t n = 1; n < marks.size(); ++n)
    marks[n].label_y = std::max(marks[n].label_y, marks[n - 1].label_y + line);
  double lowest = axis.from;
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
    mark->label_y = std::min(mark->label_y, lowest);
    lowest = mark->label_y - line;
  }
  return marks;
}

LatencyPlot::LatencyPlot(const Comparison& comparison) : comparison_(comparison) {
  setMinimumHeight(120);
  setAccessibleName("The time of each snapshot");
  connect(&comparison, &Comparison::changed, this, qOverload<>(&QWidget::update));
}

void LatencyPlot::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  painter.setFont(scaled(font(), 0.85));
  paint_card(painter, rect(), theme);
  const QFontMetrics metrics = painter.fontMetrics();
  const int line = metrics.height();
  const int marks = kMarkerPitch * static_cast<int>(comparison_.series().size() + 1) + kLeaderLength +
                    metrics.horizontalAdvance("FPGA (virtual), chip + wire") + 4;
  const QRectF box = rect().adjusted(metrics.horizontalAdvance("100 ms") + 14, line, -marks, -line - 10);
  const LogAxis axis = paint_times(painter, box, comparison_, comparison_.span(), true, theme);
  const int stride = std::max(1, qCeil(line * (axis.last - axis.first) / box.height()));
  for (int power = axis.first; power <= axis.last; power += stride) {
    paint_text(painter, QRectF(0, axis.at_power(power) - line / 2.0, box.left() - 6, line),
               time_decade(power), theme.muted, Qt::AlignRight);
  }
  const QRectF foot(box.left(), height() - line - 4, width() - box.left() - 8, line);
  paint_text(painter, foot, QString("the last %L1 snapshots, then medians").arg(comparison_.plot_length()),
             theme.muted);
  paint_text(painter, foot, "••• measured    – – modelled", theme.muted, Qt::AlignRight);
  paint_end_marks(painter, {box.topRight(), QPointF(width(), box.bottom())}, comparison_, axis, theme);
}

}  // namespace inkling
