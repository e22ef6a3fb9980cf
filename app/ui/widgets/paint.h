// The marks that plots are made of. Whatever has a hue also has a shape, a pattern or a label.
#pragma once

#include <QPainter>
#include <cmath>
#include <string_view>

#include "app/ui/widgets/theme.h"

namespace inkling {

inline QString qt(std::string_view utf8) { return QString::fromUtf8(utf8); }

/// They stay apart with the common kinds of colour blindness.
enum class Hue { kBlue, kOrange, kGreen, kPurple, kGrey };
QColor colour_of(Hue hue, const Theme& theme);

QFont scaled(QFont font, double factor, bool bold = false);
QFont monospaced(const QFont& font, double factor = 1);

/// The surface that a plot stands on.
void paint_card(QPainter& painter, const QRectF& box, const Theme& theme);

/// A pale fill with lines that slant one way or the other.
void paint_hatched(QPainter& painter, const QRectF& box, const QColor& colour, bool rising,
                   const Theme& theme);

/// A disc, a square or a triangle, by the series' number.
void paint_marker(QPainter& painter, QPointF centre, int series, const QColor& colour, bool filled = true);

/// One line, cut short with an ellipsis if need be. It is centred vertically.
void paint_text(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft);

/// Places values along a line of pixels, between two powers of ten.
struct LogAxis {
  /// The fewest whole decades that hold both values, which must be positive.
  LogAxis(double least, double most, double from_pixel, double to_pixel)
      : first(static_cast<int>(std::floor(std::log10(least)))),
        last(std::max(first + 1, static_cast<int>(std::ceil(std::log10(most))))),
        from(from_pixel),
        to(to_pixel) {}

  double at_power(double power) const { return from + (to - from) * (power - first) / (last - first); }
  double at(double value) const { return at_power(std::log10(value)); }

  int first;
  int last;
  double from;
  double to;
};

}  // namespace inkling
