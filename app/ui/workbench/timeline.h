// The whole run, a lane for each unit, and in words what goes on in the present cycle.
#pragma once

#include <QPixmap>
#include <QWidget>

#include "app/state/inspection/playback.h"

namespace inkling {

/// Drag to scrub, and turn the wheel to zoom.
class Timeline : public QWidget {
 public:
  explicit Timeline(inspection::Playback& playback);

  double x_of(double cycle) const;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void read_replay();
  void follow();
  void set_view(double first, double cycles);
  double cycle_at(double x) const;
  int line_height() const;
  QRectF lanes_rect() const;
  QRectF rect_of(const inspection::Stretch& stretch) const;
  QString tip_at(QPointF position) const;
  void paint_lanes(QPainter& painter) const;
  void paint_sections(QPainter& painter) const;

  inspection::Playback& playback_;
  std::vector<inspection::Stretch> stretches_;
  int all_cycles_ = 0;
  double first_ = 0;  ///< The cycles in view.
  double cycles_ = 1;
  QPixmap lanes_;  ///< All but the playhead and the words. Null when it is out of date.
};

}  // namespace inkling
