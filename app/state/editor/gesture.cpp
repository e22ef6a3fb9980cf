#include "app/state/editor/gesture.h"

#include "core/grid/paint.h"

namespace inkling {
namespace {

/// The corner of a square that begins at `start` and reaches as far as `end`.
Cell squared(Cell start, Cell end) {
  const int side = std::max(std::abs(end.x - start.x), std::abs(end.y - start.y));
  return {start.x + (end.x < start.x ? -side : side), start.y + (end.y < start.y ? -side : side)};
}

}  // namespace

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
      return rectangle_outline(box_between(start, end()));
    case Tool::kEllipse:
      return ellipse_outline(box_between(start, end()));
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
  Grid cells = marked();
  if (brush_.mirror_left_right) cells = cells | flipped_left_right(cells);
  if (brush_.mirror_top_bottom) cells = cells | flipped_top_bottom(cells);
  return erasing_ ? before_ - cells : before_ | cells;
}

}  // namespace inkling
