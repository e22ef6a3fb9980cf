#include "app/state/editor/gesture.h"

#include "core/grid/paint.h"
#include "core/grid/region.h"

namespace inkling {
namespace {

/// The corner of a square that begins at `start` and reaches as far as `end`.
Cell squared(Cell start, Cell end) {
  const int side = std::max(std::abs(end.x - start.x), std::abs(end.y - start.y));
  return {start.x + (end.x < start.x ? -side : side), start.y + (end.y < start.y ? -side : side)};
}

}  // namespace

std::vector<Axis> Brush::mirrors() const {
  std::vector<Axis> axes;
  if (mirror_left_right) axes.push_back(upright_axis);
  if (mirror_top_bottom) axes.push_back(level_axis);
  return axes;
}

Grid Brush::with_images(Grid cells) const {
  for (const Axis axis : mirrors()) cells = cells | mirrored(cells, axis);
  return cells;
}

void Brush::set_mirror(Axis axis) {
  axis.sum = std::clamp(axis.sum, 1, 2 * (kSide - 1) - 1);
  (axis.upright ? upright_axis : level_axis) = axis;
  (axis.upright ? mirror_left_right : mirror_top_bottom) = true;
}

Gesture::Gesture(const Grid& before, const Brush& brush, bool erasing, Cell start)
    : before_(before), brush_(brush), erasing_(erasing || brush.tool == Tool::kEraser), path_{start} {}

void Gesture::move_to(Cell cell, bool even) {
  const Cell start = path_.front();
  switch (brush_.tool) {
    case Tool::kPencil:
    case Tool::kEraser:
      trace_line(end(), cell, [this](Cell passed) {
        if (passed != end()) path_.push_back(passed);
      });
      break;
    case Tool::kLine:
      path_ = {start, cell};
      break;
    case Tool::kRectangle:
    case Tool::kEllipse:
    case Tool::kSelect:
      path_ = {start, even ? squared(start, cell) : cell};
      break;
    case Tool::kFill:
      break;
  }
}

Grid Gesture::marked() const {
  const Cell start = path_.front();
  switch (brush_.tool) {
    case Tool::kLine:
      return line(start, end());
    case Tool::kRectangle:
      return brush_.filled ? filled_rectangle(box()) : rectangle_outline(box());
    case Tool::kEllipse:
      return brush_.filled ? filled_ellipse(box()) : ellipse_outline(box());
    case Tool::kSelect:
      return erasing_ ? filled_rectangle(box()) : Grid{};
    case Tool::kFill:
      return before_.test(start) == erasing_ ? flood(before_, start) : Grid{};
    case Tool::kPencil:
    case Tool::kEraser:
      break;
  }
  if (brush_.pixel_perfect && !erasing_) return pixel_perfect(path_);
  Grid passed;
  for (const Cell cell : path_) passed.set(cell);
  return passed;
}

Grid Gesture::result() const {
  const Grid cells = brush_.with_images(marked());
  return erasing_ ? before_ - cells : before_ | cells;
}

std::vector<Cell> Gesture::order(std::vector<Cell> earlier) const {
  if (erasing_) {
    std::erase_if(earlier, [left = result()](Cell cell) { return !left.test(cell); });
  } else if (brush_.tool == Tool::kPencil) {
    Grid fresh = marked() - before_;
    for (const Cell cell : path_) {
      if (fresh.test(cell)) earlier.push_back(cell);
      fresh.set(cell, false);
    }
  } else if (result() != before_) {
    earlier.clear();
  }
  return earlier;
}

Grid Gesture::selected() const {
  if (path_.front() != end()) return before_ & filled_rectangle(box());
  for (const Grid& piece : components(before_)) {
    if (piece.test(end())) return piece;
  }
  return {};
}

Box Gesture::box() const { return box_between(path_.front(), end()); }

}  // namespace inkling
