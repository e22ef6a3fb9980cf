// The whole program, a lane for each kind of work, and in words what goes on in the present cycle.
#pragma once

#include <QPixmap>
#include <QWidget>

#include "app/ui/workbench/playback.h"

namespace inkling {

/// Drag to scrub, and turn the wheel to zoom.
class Timeline : public QWidget {
 public:
  enum class Lane { kArray, kStalls, kSoftmax, kNorm, kAdd };

  /// A stretch of cycles that is charged to one instruction.
  struct Span {
    Lane lane = Lane::kArray;
    int first = 0;
    int end = 0;
    int address = 0;
    tpu::Cause cause = tpu::Cause::kBusy;
  };

  explicit Timeline(Playback& playback);

  const std::vector<Span>& spans() const { return spans_; }
  double x_of(double cycle) const;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void read_recording();
  void follow();
  void set_view(double first, double cycles);
  double cycle_at(double x) const;
  int line_height() const;
  QRectF lanes_rect() const;
  QRectF rect_of(const Span& span) const;
  QString tip_at(QPointF position) const;
  void paint_lanes(QPainter& painter) const;
  void paint_layers(QPainter& painter) const;

  Playback& playback_;
  std::vector<Span> spans_;
  std::shared_ptr<const Model> model_;  ///< With the program's name, says whether `spans_` still hold.
  std::string program_;
  double first_ = 0;  ///< The cycles in view.
  double cycles_ = 1;
  QPixmap lanes_;  ///< All but the playhead and the words. Null when it is out of date.
};

}  // namespace inkling
