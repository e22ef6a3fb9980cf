// Lines as a pixel artist draws them: corners on cells, even steps, and arcs without bumps.
#pragma once

#include "core/shapes/path.h"

namespace inkling {

/// A stroke cut at its corners. A piece of two points is straight, and one of more is a curve.
using Pieces = std::vector<Stroke>;

/// Cut at each knot that is not smooth.
Pieces pieces_through(std::span<const Knot> knots);

/// Whether a pen that goes one way and then the other has turned sharply.
bool turns_a_corner(Point in, Point out);

/// Cut wherever the stroke turns sharply, or leaves a long straight side.
Pieces pieces_of(const Stroke& stroke);

/// From one cell to the other, in runs whose lengths differ by one at most. A line's mirror image about an
/// upright axis has the mirror images of its cells.
std::vector<Cell> even_line(Cell from, Cell to);

/// The piece's cells in order, from the cell nearest to its first point to the one nearest to its last.
std::vector<Cell> neat_cells(const Stroke& piece);

}  // namespace inkling
