// The 8 x 8 array in one cycle: the operands that wait to enter, each cell's registers, and the drain.
#pragma once

#include <QWidget>

#include "app/ui/workbench/playback.h"

namespace inkling {

/// A click or the arrow keys choose a cell.
class ArrayView : public QWidget {
 public:
  explicit ArrayView(Playback& playback);

  QRectF cell_rect(Place place) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  Playback& playback_;
};

}  // namespace inkling
