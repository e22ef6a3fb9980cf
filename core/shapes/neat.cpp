#include "core/shapes/neat.h"

#include <algorithm>

#include "core/grid/paint.h"

namespace inkling {
namespace {

constexpr float kCornerCosine = 0.8F;  // A turn of more than 37 degrees is a corner.
constexpr float kSideShare = 0.3F;     // A step longer than this share of the stroke's extent is a side.
constexpr float kRoundness = 0.08F;    // How far a ring may stray from an ellipse, as a share of its radius.

bool is_ring(const Stroke& piece, const Extent& extent) {
  const Point radii = extent.size() * 0.5F;
  if (length(piece.back() - piece.front()) > 0.3F * std::min(radii.x, radii.y)) return false;
  return std::ranges::all_of(piece, [&](Point point) {
    const Point off = point - extent.centre();
    return std::abs(length({off.x / radii.x, off.y / radii.y}) - 1) < kRoundness;
  });
}

/// The ellipse tool's cells, anticlockwise from the top.
std::vector<Cell> ring_cells(const Extent& extent) {
  std::vector<Cell> cells =
      ellipse_outline(box_between(nearest_cell(extent.low), nearest_cell(extent.high))).cells();
  std::ranges::sort(cells, {}, [&](Cell cell) {
    const Point off = centre_of(cell) - extent.centre();
    return std::atan2(off.x, off.y);
  });
  return cells;
}

/// Where a curve only grazes the next row or column, it leaves a bump of one cell. Puts that back in line.
void flatten_bumps(std::vector<Cell>& cells) {
  for (std::size_t i = 2; i + 2 < cells.size(); ++i) {
    for (const auto axis : {&Cell::x, &Cell::y}) {
      const int level = cells[i - 1].*axis;
      if (cells[i + 1].*axis == level && (cells[i - 2].*axis == level || cells[i + 2].*axis == level)) {
        cells[i].*axis = level;
      }
    }
  }
}

/// A curve has no corners, so a cell whose two neighbours touch is one too many.
void drop_doubles(std::vector<Cell>& cells) {
  for (std::size_t i = 1; i + 1 < cells.size() && cells.size() > 4;) {
    if (std::abs(cells[i + 1].x - cells[i - 1].x) <= 1 && std::abs(cells[i + 1].y - cells[i - 1].y) <= 1) {
      cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(i));
    } else {
      ++i;
    }
  }
}

}  // namespace

Pieces pieces_through(std::span<const Knot> knots) {
  if (knots.size() == 1) return {{knots.front().point}};
  Pieces pieces;
  for (std::size_t from = 0, to = 1; to < knots.size(); ++to) {
    if (knots[to].smooth && to + 1 < knots.size()) continue;
    pieces.push_back(stroke_through(knots.subspan(from, to - from + 1)));
    from = to;
  }
  return pieces;
}

bool turns_a_corner(Point in, Point out) { return dot(in, out) < kCornerCosine * length(in) * length(out); }

Pieces pieces_of(const Stroke& stroke) {
  const float side = kSideShare * length(extent_of({&stroke, 1}).size());
  Pieces pieces{{stroke.front()}};
  for (std::size_t i = 1; i < stroke.size(); ++i) {
    pieces.back().push_back(stroke[i]);
    if (i + 1 == stroke.size()) break;
    const Point in = stroke[i] - stroke[i - 1];
    const Point out = stroke[i + 1] - stroke[i];
    if (turns_a_corner(in, out) || std::max(length(in), length(out)) > side) pieces.push_back({stroke[i]});
  }
  return pieces;
}

std::vector<Cell> even_line(Cell from, Cell to) {
  // Always counted from the top, so that the odd run falls in the same place whichever way the pen goes.
  const bool upwards = to.y < from.y;
  if (upwards) std::swap(from, to);
  const int columns = std::abs(to.x - from.x) + 1;
  const int rows = to.y - from.y + 1;
  const int count = std::max(columns, rows);
  std::vector<Cell> cells(count);
  for (int i = 0; i < count; ++i) {
    const int across = (2 * i + 1) * columns / (2 * count);
    cells[upwards ? count - 1 - i : i] = {from.x + (to.x < from.x ? -across : across),
                                          from.y + (2 * i + 1) * rows / (2 * count)};
  }
  return cells;
}

std::vector<Cell> neat_cells(const Stroke& piece) {
  const Cell from = nearest_cell(piece.front());
  const Cell to = nearest_cell(piece.back());
  if (piece.size() <= 2) return even_line(from, to);
  if (const Extent extent = extent_of({&piece, 1}); is_ring(piece, extent)) return ring_cells(extent);
  std::vector<Cell> cells = cells_along(piece);
  flatten_bumps(cells);
  drop_doubles(cells);
  return cells;
}

}  // namespace inkling
