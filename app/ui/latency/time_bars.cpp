#include "app/ui/latency/time_bars.h"

#include "app/state/session/text.h"
#include "app/ui/widgets/paint.h"

namespace inkling {
namespace {

void paint_part(QPainter& painter, const QRectF& box, Part part, const Theme& theme) {
  constexpr std::array<Hue, kParts.size()> kHues{Hue::kBlue, Hue::kOrange, Hue::kGreen, Hue::kOrange,
                                                 Hue::kGrey};
  const QColor colour = colour_of(kHues[static_cast<int>(part)], theme);
  basis_of(part) == Basis::kModelled ? paint_hatched(painter, box, colour, part != Part::kChip, theme)
                                     : painter.fillRect(box, colour);
}

/// The longest label that fits, on a patch that keeps the hatching off it.
void label_part(QPainter& painter, const QRectF& box, const QStringList& labels, Basis basis,
                const Theme& theme) {
  for (const QString& label : labels) {
    const int width = painter.fontMetrics().horizontalAdvance(label) + 4;
    if (width > box.width() - 2) continue;
    QRectF patch(0, 0, width, painter.fontMetrics().height());
    patch.moveCenter(box.center());
    if (basis == Basis::kModelled) painter.fillRect(patch, theme.card);
    return paint_text(painter, patch, label, basis == Basis::kModelled ? theme.text : theme.card,
                      Qt::AlignHCenter);
  }
}

void paint_bar(QPainter& painter, const QRectF& bar, const Record& record, const Theme& theme) {
  const Microseconds total = record.total();
  double left = bar.left();
  for (const Part part : kParts) {
    const Microseconds time = record.median(part);
    if (time.count() <= 0) continue;
    const double width = bar.width() * (time / total);
    const QRectF box(left, bar.top(), std::max(1.0, width - 1), bar.height());
    left += width;
    paint_part(painter, box, part, theme);
    const QString name = qt(to_string(part));
    const QString share = qt(text::percent(time / total));
    label_part(painter, box,
               {name + " " + qt(text::duration(time)) + " · " + share, name + " " + share, share},
               basis_of(part), theme);
  }
}

void paint_legend(QPainter& painter, QRectF line, const Theme& theme) {
  const QRectF whole = line;
  for (const Part part : kParts) {
    paint_part(painter, {line.left(), line.center().y() - 5, 12, 10}, part, theme);
    line.setLeft(line.left() + 16);
    paint_text(painter, line, qt(to_string(part)), theme.muted);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(qt(to_string(part))) + 10);
  }
  paint_text(painter, line.intersected(whole), "hatched is modelled", theme.muted, Qt::AlignRight);
}

}  // namespace

TimeBars::TimeBars(const Comparison& comparison) : comparison_(comparison) {
  setAccessibleName("Where the time goes");
}

void TimeBars::refresh() {
  QStringList tip;
  const auto records = comparison_.records();
  for (const Record* record : records) {
    QStringList parts;
    for (const Part part : kParts) {
      const Microseconds time = record->median(part);
      if (time.count() <= 0) continue;
      parts << qt(to_string(part)) + " " + qt(text::duration(time)) + " " + qt(to_string(basis_of(part)));
    }
    tip << qt(record->name()) + ": " + parts.join(", ");
  }
  setToolTip(tip.join('\n'));
  setFixedHeight(line_height() * static_cast<int>(records.size() + 1) - 4);
  update();
}

void TimeBars::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  painter.setFont(scaled(font(), 0.85));
  const int names = painter.fontMetrics().horizontalAdvance("FPGA (virtual)") + 8;
  QRectF line(0, 0, width(), line_height() - 4);
  for (const Record* record : comparison_.records()) {
    paint_text(painter, {0, line.top(), names - 4.0, line.height()}, qt(record->name()), theme.text);
    paint_bar(painter, line.adjusted(names, 0, 0, 0), *record, theme);
    line.translate(0, line_height());
  }
  paint_legend(painter, line, theme);
}

}  // namespace inkling
