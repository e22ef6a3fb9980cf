// The card, the rules and the titles of a plot with two log axes.
#pragma once

#include "app/ui/widgets/paint.h"

namespace inkling {

struct LogScale {
  double least;  ///< The axis holds both of these.
  double most;
  QString title;
  QString (*label)(int power);  ///< For a power of ten.
};

struct LogGrid {
  QPointF at(double across, double up) const { return {x.at(across), y.at(up)}; }

  QRectF box;
  LogAxis x;
  LogAxis y;
};

LogGrid paint_log_grid(QPainter& painter, const QRectF& card, const LogScale& across, const LogScale& up,
                       const Theme& theme);

}  // namespace inkling
