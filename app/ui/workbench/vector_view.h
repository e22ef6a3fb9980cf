#pragma once

#include <QWidget>

#include "app/ui/workbench/number_painter.h"

namespace inkling {

/// The vector unit in one cycle: a column for each lane, through which values pass downwards.
class VectorView : public QWidget {
 public:
  explicit VectorView(inspection::Playback& playback);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  inspection::Playback& playback_;
  std::vector<PaintedNumber> painted_;
};

}  // namespace inkling
