#pragma once

#include <QWidget>

#include "app/state/comparison/agreement.h"

namespace inkling {

/// A difference between two predictions, on the grid. A square is too high and a disc too low, and its area
/// is the error beside the worst one. A cell that flips has a frame.
class DifferenceMap : public QWidget {
 public:
  /// `pitch` is the side of a cell.
  explicit DifferenceMap(int pitch);

  void set(const std::optional<Difference>& difference);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  int pitch_;
  Difference difference_;
};

}  // namespace inkling
