#include "app/ui/latency/time_bars.h"

#include "app/state/comparison/bars.h"
#include "app/state/session/text.h"
#include "app/ui/widgets/paint.h"

namespace inkling {
namespace {

/// A bar up to this length has its words beside it.
constexpr double kShortBar = 0.5;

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

/// `room` is the longest bar's.
void paint_bar(QPainter& painter, QRectF room, const Bar& bar, const Theme& theme) {
  const double scale = room.width();
  for (const auto& [part, time, length, share] : bar.segments) {
    const QRectF box(room.left(), room.top(), std::max(1.0, scale * length - 1), room.height());
    room.setLeft(room.left() + scale * length);
    paint_part(painter, box, part, theme);
    const QString name = qt(to_string(part));
    const QString percent = qt(text::percent(share));
    if (bar.segments.size() > 1 || length > kShortBar) {
      label_part(painter, box,
                 {name + " " + qt(text::duration(time)) + " · " + percent, name + " " + percent, percent},
                 basis_of(part), theme);
    }
  }
  if (room.width() >= (1 - kShortBar) * scale)
    paint_text(painter, room.adjusted(6, 0, 0, 0), qt(bar.summary()), theme.muted);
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
  const std::vector<Bar> bars = bars_of(comparison_.records());
  for (const Bar& bar : bars) tip << qt(bar.name + ": " + bar.summary());
  setToolTip(tip.join('\n'));
  setFixedHeight(line_height() * static_cast<int>(bars.size() + 1) - 4);
  update();
}

void TimeBars::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  painter.setFont(scaled(font(), 0.85));
  const int names = painter.fontMetrics().horizontalAdvance("FPGA (virtual)") + 8;
  QRectF line(0, 0, width(), line_height() - 4);
  for (const Bar& bar : bars_of(comparison_.records())) {
    paint_text(painter, {0, line.top(), names - 4.0, line.height()}, qt(bar.name), theme.text);
    paint_bar(painter, line.adjusted(names, 0, 0, 0), bar, theme);
    line.translate(0, line_height());
  }
  paint_legend(painter, line, theme);
}

}  // namespace inkling
