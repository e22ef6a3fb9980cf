// The newest passes on a log axis. Measured times are dots, and modelled times a dashed line.
#pragma once

#include <QWidget>

#include "app/state/comparison/comparison.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

QColor colour_of(const Comparison::Entrant& entrant, const Theme& theme);

/// It is hollow if the entrant's times are modelled.
void paint_marker(QPainter& painter, QPointF centre, const Comparison::Entrant& entrant, const Theme& theme);

/// Paints the passes alone, and returns the axis that it chose. With `simulation`, the time that simulating
/// them took is there too, in faint dots.
LogAxis paint_passes(QPainter& painter, const QRectF& box, const Comparison& comparison, bool simulation,
                     const Theme& theme);

class LatencyPlot : public QWidget {
 public:
  explicit LatencyPlot(const Comparison& comparison);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void paint_labels(QPainter& painter, const QRectF& box, const LogAxis& axis) const;

  const Comparison& comparison_;
};

}  // namespace inkling
