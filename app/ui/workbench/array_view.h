// An array in one cycle: the operands that wait to enter, each cell's registers, and the drain.
#pragma once

#include <QWidget>

#include "app/ui/workbench/array_layout.h"
#include "app/ui/workbench/number_painter.h"

namespace inkling {

/// A click chooses a cell, and follows the number under it. The arrow keys choose a cell too.
class ArrayView : public QWidget {
 public:
  explicit ArrayView(inspection::Playback& playback);

  /// There must be a replay.
  ArrayLayout parts() const;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  bool short_numbers() const;

  inspection::Playback& playback_;
  std::vector<PaintedNumber> painted_;
};

}  // namespace inkling
