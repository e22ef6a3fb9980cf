// The orders in which people ink a picture that they do not draw stroke by stroke.
#pragma once

#include <span>
#include <vector>

#include "core/grid/grid.h"
#include "core/random.h"

namespace inkling {

/// Cells in the order in which they are first inked.
using Order = std::vector<Cell>;

Grid grid_of(std::span<const Cell> cells);

/// What the network is shown of an order: its last cells.
Grid pen_of(std::span<const Cell> order);

/// Row by row or column by column, from any side.
Order swept(const Grid& grid, Random& random);

/// From one cell, always on to the nearest that is left.
Order walked(const Grid& grid, Random& random);

/// Swept, here and there, outwards from one cell, or the outline before the filling.
Order cell_by_cell(const Grid& grid, Random& random);

}  // namespace inkling
