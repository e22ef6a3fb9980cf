// From a mask of any size to the grid's cells.
#pragma once

#include "app/state/files/picture/plane.h"
#include "core/grid/grid.h"

namespace inkling {

/// Ink in the top left corner of a grid.
struct CornerInk {
  Grid ink;
  QSize size;
};

/// Of a mask of at most 16 x 16.
CornerInk as_it_is(const Plane& mask);

/// Shrinks a mask, and keeps its thin lines.
CornerInk fitted(const Plane& mask);

}  // namespace inkling
