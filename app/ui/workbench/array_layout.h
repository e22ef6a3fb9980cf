// Where the parts of an array lie in its view. They grow with it.
#pragma once

#include <QRectF>

#include "app/state/inspection/scene.h"

namespace inkling {

/// Across: the left queues, the cells and the drain. Down: the top queues and the cells.
class ArrayLayout {
 public:
  ArrayLayout(const inspection::ArrayScene& array, bool short_numbers, QSize size);

  /// Without the gap around it, where the arrows go.
  QRectF cell(inspection::Place place) const;
  /// Slot 0 of a queue is the nearest to the array.
  QRectF left_slot(int lane, int slot) const;
  QRectF top_slot(int lane, int slot) const;
  QRectF drain(int row) const;
  /// The empty corner between the two sets of queues.
  QRectF caption() const;

  double gap() const { return gap_; }
  int font_pixels() const { return font_pixels_; }

 private:
  int side_;
  QSizeF pitch_;
  QSizeF slot_;
  double first_slot_width_;
  double drain_width_;
  double gap_;
  QPointF origin_;
  QRectF caption_;
  int font_pixels_;
};

}  // namespace inkling
