// A shape as a pixel artist would draw it, in any box: what Tidy, Insert and the gallery show.
#pragma once

#include <optional>

#include "core/grid/raster.h"
#include "core/shapes/neat.h"

namespace inkling {

struct CleanStroke {
  Pieces pieces;
  bool solid = false;  ///< What it encloses is inked too.
};

std::vector<CleanStroke> cut_at_corners(std::span<const Stroke> strokes);

struct CleanVersion {
  Grid cells;                        ///< At its own size, in the grid's top left corner.
  std::vector<CleanStroke> strokes;  ///< Over those cells, for other sizes. A sprite has none.

  /// It touches all four sides of the box, which may lie partly beside the grid, and is as symmetric as at
  /// its own size.
  Grid drawn_in(const Box& box, bool filled = false) const;
};

/// From strokes whose unit is the cell. With `axis`, they are mirrored about that x as well. Throws Error if
/// they are larger than the grid.
CleanVersion clean_version_of(std::vector<CleanStroke> strokes, std::optional<float> axis);

}  // namespace inkling
