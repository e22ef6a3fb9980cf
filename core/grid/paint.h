// What the drawing tools put on the grid. Corners and paths may lie beside it.
#pragma once

#include <span>

#include "core/grid/raster.h"

namespace inkling {

inline constexpr Box kWholeGrid{0, 0, kSide - 1, kSide - 1};

bool contains(const Box& box, Cell cell);

/// The box that has these two cells at opposite corners.
Box box_between(Cell a, Cell b);

Grid filled_rectangle(Box box);
Grid rectangle_outline(Box box);

/// Symmetric and one cell thin. It touches all four sides of the box.
Grid ellipse_outline(Box box);
Grid filled_ellipse(Box box);

/// The cells that are like `seed`, inked or not, and joined to it by their sides. A diagonal line holds it
/// in.
Grid flood(const Grid& ink, Cell seed);

/// A path of touching cells, without the doubled cells at its steps. A corner between two straight runs
/// stays.
Grid pixel_perfect(std::span<const Cell> path);

}  // namespace inkling
