// The areas that ink covers and encloses.
#pragma once

#include "core/grid/raster.h"

namespace inkling {

/// All the box's cells that are on the grid.
Grid box_cells(const Box& box);

/// The ink and every cell that shares a side with it.
Grid widened(const Grid& grid);

/// The ink and all that it encloses. A diagonal line encloses, and the grid's edge does not.
Grid silhouette(const Grid& grid);

/// The inked cells that have a side on paper or on the grid's edge.
Grid rim(const Grid& grid);

/// A line drawing filled in. Lines that do not reach the outside are left as paper, so a face keeps its eyes.
Grid filled_in(const Grid& lines);

/// Whether the ink is areas rather than lines.
bool is_filled(const Grid& grid);

/// The parts of the ink that do not touch one another, even at a corner, in reading order.
std::vector<Grid> components(Grid grid);

}  // namespace inkling
