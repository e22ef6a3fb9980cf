// The newest times on a log axis. Measured times are dots, and modelled times a dashed line.
#pragma once

#include <QWidget>

#include "app/state/comparison/comparison.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

QColor colour_of(const Series& series, const Theme& theme);

/// It is hollow if the series' times are modelled.
void paint_marker(QPainter& painter, QPointF centre, const Series& series, const Theme& theme);

/// Its name, which says so if its time is of only a part of the work.
QString label_of(const Series& series, Span span);

/// Paints the times alone, and returns the axis that it chose. With `simulation`, the time that simulating
/// took is there too, in faint dots.
LogAxis paint_times(QPainter& painter, const QRectF& box, const Comparison& comparison, Span span,
                    bool simulation, const Theme& theme);

/// A median, at the end of the plot.
struct EndMark {
  const Series* series = nullptr;
  bool simulation = false;
  double y = 0;        ///< Where its time is on the axis.
  double label_y = 0;  ///< As near as the other labels allow.
};

/// From the top down, with their labels at least `line` apart.
std::vector<EndMark> end_marks(const Comparison& comparison, const LogAxis& axis, double line);

class LatencyPlot : public QWidget {
 public:
  explicit LatencyPlot(const Comparison& comparison);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const Comparison& comparison_;
};

}  // namespace inkling
