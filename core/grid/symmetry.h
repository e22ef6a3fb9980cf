// Mirror images.
#pragma once

#include "core/grid/raster.h"

namespace inkling {

/// A mirror line. `sum` is a column plus its image (for a level axis, a row plus its image), so an even sum
/// lies through a cell and an odd one between two.
struct Axis {
  int sum = kSide - 1;
  bool upright = true;

  friend bool operator==(Axis, Axis) = default;
};

/// The axis through the middle of the box.
inline Axis axis_of(const Box& box, bool upright = true) {
  return {upright ? box.left + box.right : box.top + box.bottom, upright};
}

Grid mirrored(const Grid& grid, Axis axis);

/// The cells on the axis and to its left, or on it and above it.
Grid first_half(Axis axis);

/// The grid's first half, and that half's mirror image.
Grid made_symmetric(const Grid& grid, Axis axis);

/// Whether the ink is its own mirror image, about the middle of its bounds.
bool is_symmetric(const Grid& grid, bool upright = true);

}  // namespace inkling
