#include "app/state/editor/selection.h"

#include <utility>

#include "core/grid/paint.h"

namespace inkling {

Selection::Selection(Kind kind, const Grid& cells, const Grid& beneath, std::vector<Cell> order)
    : kind_(kind),
      beneath_(beneath),
      box_(kind == Kind::kWhole ? kWholeGrid : bounds(cells)),
      lifted_from_{box_.left, box_.top},
      source_(shifted(cells, -box_.left, -box_.top)),
      order_(std::move(order)) {}

Selection::Selection(const Grid& cells, const Grid& beneath, Draw draw, bool filled)
    : Selection(Kind::kPreview, cells, beneath) {
  draw_ = std::move(draw);
  filled_ = filled;
}

Grid Selection::cells() const {
  Grid cells;
  for_each_cell(source_, [&](Cell cell) { cells.set(placed(cell)); });
  return cells;
}

std::vector<Cell> Selection::order() const {
  std::vector<Cell> order;
  Grid listed;
  for (const Cell first : order_) {
    const Cell in_source{first.x - lifted_from_.x, first.y - lifted_from_.y};
    const Cell now = source_.test(in_source) ? placed(in_source) : first;
    if (now.on_grid() && !listed.test(now)) order.push_back(now);
    listed.set(now);
  }
  return order;
}

void Selection::move(int dx, int dy) {
  box_ = {box_.left + dx, box_.top + dy, box_.right + dx, box_.bottom + dy};
}

void Selection::centre() {
  Grid in_box;
  for_each_cell(source_, [&](Cell cell) { in_box.set(turned(cell)); });
  const Box used = bounds(in_box);
  move((kSide - used.width()) / 2 - used.left - box_.left, (kSide - used.height()) / 2 - used.top - box_.top);
}

// A part turns about its own middle, and the whole drawing about the grid's.

void Selection::flip_left_right() {
  flipped_across_ = !flipped_across_;
  if (kind_ == Kind::kWhole) move(-2 * box_.left, 0);
}

void Selection::flip_top_bottom() {
  flipped_down_ = !flipped_down_;
  if (kind_ == Kind::kWhole) move(0, -2 * box_.top);
}

void Selection::rotate_right() {
  transpose();
  flip_left_right();
}

void Selection::rotate_left() {
  transpose();
  flip_top_bottom();
}

void Selection::transpose() {
  transposed_ = !transposed_;
  std::swap(flipped_across_, flipped_down_);
  // Rounding towards zero makes the next turn undo this one's half cell, so that turning never drifts.
  const int shift = kind_ == Kind::kWhole ? box_.top - box_.left : (box_.width() - box_.height()) / 2;
  const Cell corner{box_.left + shift, box_.top - shift};
  box_ = {corner.x, corner.y, corner.x + box_.height() - 1, corner.y + box_.width() - 1};
}

void Selection::stretch(Cell corner, int dx, int dy) {
  if (!resizable()) return;
  const auto stretch_side = [](int& first, int& last, bool at_last, int by) {
    const int size = last - first + 1;
    const int wanted = std::clamp(size + (at_last ? by : -by), std::min(size, kSmallestSide), kSide);
    at_last ? last += wanted - size : first -= wanted - size;
  };
  stretch_side(box_.left, box_.right, corner.x == box_.right, dx);
  stretch_side(box_.top, box_.bottom, corner.y == box_.bottom, dy);
  redraw();
}

void Selection::set_filled(bool filled) {
  if (resizable() && std::exchange(filled_, filled) != filled) redraw();
}

void Selection::redraw() {
  const int last_x = box_.width() - 1;
  const int last_y = box_.height() - 1;
  source_ = draw_(transposed_ ? Box{0, 0, last_y, last_x} : Box{0, 0, last_x, last_y}, filled_);
}

Cell Selection::turned(Cell cell) const {
  if (transposed_) std::swap(cell.x, cell.y);
  return {flipped_across_ ? box_.width() - 1 - cell.x : cell.x,
          flipped_down_ ? box_.height() - 1 - cell.y : cell.y};
}

Cell Selection::placed(Cell cell) const {
  const Cell in_box = turned(cell);
  return {box_.left + in_box.x, box_.top + in_box.y};
}

}  // namespace inkling
