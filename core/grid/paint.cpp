#include "core/grid/paint.h"

namespace inkling {
namespace {

/// Whether a cell, on the grid or beside it, is within a figure that fits the box.
using Within = bool (*)(const Box& box, Cell cell);

Grid filled(Within within, const Box& box) {
  Grid grid;
  for (int index = 0; index < kCells; ++index) grid.set(Cell::at(index), within(box, Cell::at(index)));
  return grid;
}

/// The cells within the figure that have a side on its edge.
Grid outline(Within within, const Box& box) {
  Grid grid = filled(within, box);
  for (const auto [x, y] : grid.cells()) {
    const bool enclosed = within(box, {x - 1, y}) && within(box, {x + 1, y}) && within(box, {x, y - 1}) &&
                          within(box, {x, y + 1});
    grid.set({x, y}, !enclosed);
  }
  return grid;
}

/// How far a cell is from the middle of `first` to `last`, where 1 is the ellipse's radius.
double off_centre(int place, int first, int last) {
  const int half_cells = std::abs(2 * place - first - last);
  const double size = last - first + 1;
  // Both middle cells count as the middle, and the radius is a little short, which rounds small ellipses.
  return half_cells <= 1 ? 0 : half_cells / (size - 1 / size);
}

bool in_ellipse(const Box& box, Cell cell) {
  if (!contains(box, cell)) return false;
  const double across = off_centre(cell.x, box.left, box.right);
  const double down = off_centre(cell.y, box.top, box.bottom);
  return across * across + down * down <= 1;
}

Cell step(Cell from, Cell to) { return {to.x - from.x, to.y - from.y}; }

bool is_diagonal(Cell step) { return std::abs(step.x) == 1 && std::abs(step.y) == 1; }

}  // namespace

Box box_between(Cell a, Cell b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

bool contains(const Box& box, Cell cell) {
  return cell.x >= box.left && cell.x <= box.right && cell.y >= box.top && cell.y <= box.bottom;
}

Grid filled_rectangle(Box box) { return filled(contains, box); }

Grid rectangle_outline(Box box) { return outline(contains, box); }

Grid ellipse_outline(Box box) { return outline(in_ellipse, box); }

Grid filled_ellipse(Box box) { return filled(in_ellipse, box); }

Grid flood(const Grid& ink, Cell seed) {
  const Grid alike = ink.test(seed) ? ink : ~ink;
  Grid reached;
  reached.set(seed);
  for (Grid before; before != reached;) {
    before = reached;
    reached = alike & (before | shifted(before, 1, 0) | shifted(before, -1, 0) | shifted(before, 0, 1) |
                       shifted(before, 0, -1));
  }
  return reached;
}

Grid pixel_perfect(std::span<const Cell> path) {
  const auto straight_at = [&](int i) {
    return i > 0 && i + 1 < std::ssize(path) && step(path[i - 1], path[i]) == step(path[i], path[i + 1]);
  };
  Grid grid;
  Cell kept;
  for (int i = 0; i < std::ssize(path); ++i) {
    const bool doubled = i > 0 && i + 1 < std::ssize(path) && is_diagonal(step(kept, path[i + 1]));
    if (doubled && !(straight_at(i - 1) && straight_at(i + 1))) continue;
    kept = path[i];
    grid.set(kept);
  }
  return grid;
}

}  // namespace inkling
