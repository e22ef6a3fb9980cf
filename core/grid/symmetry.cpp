#include "core/grid/symmetry.h"

namespace inkling {

Grid mirrored(const Grid& grid, Axis axis) {
  const int shift = axis.sum - (kSide - 1);
  return axis.upright ? shifted(flipped_left_right(grid), shift, 0)
                      : shifted(flipped_top_bottom(grid), 0, shift);
}

Grid first_half(Axis axis) {
  const int shift = axis.sum / 2 - (kSide - 1);
  return axis.upright ? shifted(~Grid{}, shift, 0) : shifted(~Grid{}, 0, shift);
}

Grid made_symmetric(const Grid& grid, Axis axis) {
  const Grid half = grid & first_half(axis);
  return half | mirrored(half, axis);
}

bool is_symmetric(const Grid& grid, bool upright) {
  return mirrored(grid, axis_of(bounds(grid), upright)) == grid;
}

}  // namespace inkling
