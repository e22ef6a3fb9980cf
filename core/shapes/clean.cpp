#include "core/shapes/clean.h"

#include "core/error.h"
#include "core/grid/region.h"
#include "core/grid/symmetry.h"

namespace inkling {
namespace {

/// A point halfway between two cells goes to the first, which is the half that symmetry keeps.
constexpr Point kTieBreak{-0.01F, -0.01F};

template <typename Move>
void move_points(std::vector<CleanStroke>& strokes, Move move) {
  for (CleanStroke& stroke : strokes) {
    for (Stroke& piece : stroke.pieces) std::ranges::transform(piece, piece.begin(), move);
  }
}

/// From the grid's corner up to the cell `last`.
Grid drawn(const std::vector<CleanStroke>& strokes, Point scale, Cell last) {
  Grid all;
  Stroke scaled;
  for (const CleanStroke& stroke : strokes) {
    Grid cells;
    for (const Stroke& piece : stroke.pieces) {
      scaled.clear();
      for (const Point point : piece)
        scaled.push_back(Point{point.x * scale.x, point.y * scale.y} + kTieBreak);
      for (const Cell cell : neat_cells(scaled))
        cells.set({std::clamp(cell.x, 0, last.x), std::clamp(cell.y, 0, last.y)});
    }
    all = all | (stroke.solid ? silhouette(cells) : cells);
  }
  return all;
}

/// Each cell takes the sprite's cell that lies under its centre.
Grid resampled(const Grid& sprite, Cell from, Cell to) {
  Grid cells;
  for (int y = 0; y <= to.y; ++y) {
    for (int x = 0; x <= to.x; ++x) {
      cells.set({x, y}, sprite.test({(2 * x + 1) * (from.x + 1) / (2 * to.x + 2),
                                     (2 * y + 1) * (from.y + 1) / (2 * to.y + 2)}));
    }
  }
  return cells;
}

}  // namespace

std::vector<CleanStroke> cut_at_corners(std::span<const Stroke> strokes) {
  std::vector<CleanStroke> cut;
  for (const Stroke& stroke : strokes) cut.push_back({pieces_of(stroke)});
  return cut;
}

Grid CleanVersion::drawn_in(const Box& box, bool filled) const {
  const Cell own{bounds(cells).right, bounds(cells).bottom};
  const Cell last{std::clamp(box.width(), 1, kSide) - 1, std::clamp(box.height(), 1, kSide) - 1};
  Grid grid = cells;
  if (last != own) {
    const Point scale{static_cast<float>(last.x) / static_cast<float>(std::max(own.x, 1)),
                      static_cast<float>(last.y) / static_cast<float>(std::max(own.y, 1))};
    grid = strokes.empty() ? resampled(cells, own, last) : drawn(strokes, scale, last);
    if (is_symmetric(cells)) grid = made_symmetric(grid, {last.x, true});
    if (is_symmetric(cells, false)) grid = made_symmetric(grid, {last.y, false});
  }
  return shifted(filled && !is_filled(cells) ? filled_in(grid) : grid, box.left, box.top);
}

CleanVersion clean_version_of(std::vector<CleanStroke> strokes, std::optional<float> axis) {
  if (axis) {
    std::vector<CleanStroke> images = strokes;
    move_points(images, [&](Point point) { return Point{2 * *axis - point.x, point.y}; });
    strokes.insert(strokes.end(), images.begin(), images.end());
  }
  Pieces all;
  for (const CleanStroke& stroke : strokes) all.insert(all.end(), stroke.pieces.begin(), stroke.pieces.end());
  const Extent extent = extent_of(all);
  const Point corner = centre_of(nearest_cell(extent.low + kTieBreak));
  Cell last = nearest_cell(extent.high - corner + kTieBreak);
  if (axis) last.x = std::max(nearest_cell({2 * (*axis - corner.x), 0}).x, 0);
  if (last.x >= kSide || last.y >= kSide) throw Error("a clean version is at most 16 by 16");
  move_points(strokes, [&](Point point) { return point - corner; });

  Grid cells = drawn(strokes, {1, 1}, last);
  if (axis) cells = made_symmetric(cells, {last.x});
  const Box box = bounds(cells);  // A curve that only grazed the first row or column has left it empty.
  move_points(strokes, [&](Point point) { return point - centre_of({box.left, box.top}); });
  return {in_corner(cells), std::move(strokes)};
}

}  // namespace inkling
