#include "app/state/editor/editor.h"

#include "core/grid/paint.h"

namespace inkling {

using Kind = Selection::Kind;

void Editor::set_brush(const Brush& brush) {
  release();
  const Brush before = std::exchange(brush_, brush);
  if (previewing() && brush.filled != before.filled) {
    arrange([&](Selection& preview) { preview.set_filled(brush.filled); });
  } else if (brush.tool != before.tool && now_.selection && now_.selection->kind() == Kind::kPart) {
    deselect();
  }
  Q_EMIT changed();
}

void Editor::press(Cell cell, bool erasing, bool joined) {
  release();
  if (const Selection* held = selection(); held && !erasing && contains(held->box(), cell)) {
    const Box& box = held->box();
    const bool corner =
        (cell.x == box.left || cell.x == box.right) && (cell.y == box.top || cell.y == box.bottom);
    grip_ = {*held, cell, corner && held->resizable()};
    return;
  }
  if (previewing()) return erasing ? deselect() : land();

  const bool freehand = brush_.tool == Tool::kPencil || brush_.tool == Tool::kEraser;
  Gesture& gesture =
      gesture_.emplace(ink(), brush_, erasing, joined && freehand ? last_end_.value_or(cell) : cell);
  gesture.move_to(cell);
  show_gesture(gesture);
}

void Editor::drag(Cell cell, bool even) {
  if (gesture_) {
    gesture_->move_to(cell, even);
    show_gesture(*gesture_);
  } else if (grip_) {
    auto [selection, from, resizing] = *grip_;
    const auto [dx, dy] = Cell{cell.x - from.x, cell.y - from.y};
    if (dx != 0 || dy != 0) resizing ? selection.stretch(from, dx, dy) : selection.move(dx, dy);
    show_selection(std::move(selection));
  }
}

void Editor::release() {
  if (!in_gesture()) return;
  grip_.reset();
  if (const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt)) {
    last_end_ = gesture->end();
    if (gesture->selecting()) select(gesture->selected());
  }
  commit();
}

void Editor::cancel() {
  if (const std::optional<Grip> grip = std::exchange(grip_, std::nullopt))
    return show_selection(grip->before);
  gesture_.reset();
  show(committed_, Change::kRearranged);
}

void Editor::set_drawing(const Drawing& drawing, Change change) {
  release();
  if (change == Change::kRestarted) last_end_.reset();
  show({drawing, drawing.ink == ink() ? order() : std::vector<Cell>()}, change);
  commit();
}

void Editor::set_colour(QRgb colour) {
  release();
  show({{ink(), colour | ~RGB_MASK}, order(), now_.selection}, Change::kDrawn);
  commit();
}

void Editor::reset(const Drawing& drawing) {
  gesture_.reset();
  grip_.reset();
  last_end_.reset();
  past_.clear();
  future_.clear();
  committed_ = {drawing};
  show(committed_, Change::kRestarted);
}

/// Undo may bring back a part while another tool is in hand, which must still draw.
const Selection* Editor::selection() const {
  if (!now_.selection) return nullptr;
  const bool part_on_show = now_.selection->kind() == Kind::kPart && brush_.tool == Tool::kSelect;
  return part_on_show || previewing() ? &*now_.selection : nullptr;
}

std::optional<Box> Editor::frame() const {
  if (gesture_ && gesture_->selecting()) return gesture_->box();
  return selection() ? std::optional(selection()->box()) : std::nullopt;
}

Grid Editor::ink_with_preview() const { return previewing() ? selection()->result() : ink(); }

void Editor::select_all() {
  Brush brush = brush_;
  brush.tool = Tool::kSelect;
  set_brush(brush);
  select(ink());
  commit();
}

void Editor::show_preview(Selection preview) {
  previewing() ? release() : deselect();
  show_selection(std::move(preview));
}

void Editor::arrange(const std::function<void(Selection&)>& change) {
  release();
  const bool goes_on = now_.selection && (selection() || now_.selection->kind() == Kind::kWhole);
  Selection arranged = goes_on ? *now_.selection : Selection(Kind::kWhole, ink(), {}, order());
  change(arranged);
  show_selection(std::move(arranged));
  commit();
}

void Editor::nudge(int dx, int dy) {
  arrange([=](Selection& selection) { selection.move(dx, dy); });
}

void Editor::land() {
  release();
  set_ink(ink_with_preview());
}

void Editor::deselect() {
  release();
  if (now_.selection) set_ink(ink());
}

void Editor::erase() {
  release();
  if (!selection()) return clear();
  previewing() ? deselect() : set_ink(selection()->beneath(), Change::kErased);
}

void Editor::show(State state, Change change) {
  const State before = std::exchange(now_, std::move(state));
  const bool restarted = change == Change::kRestarted;
  if (restarted || before.drawing.ink != ink()) Q_EMIT ink_changed(ink(), change);
  const bool may_be_framed = before.selection || now_.selection || brush_.tool == Tool::kSelect;
  if (restarted || before.drawing != drawing() || may_be_framed) Q_EMIT changed();
}

void Editor::show_gesture(const Gesture& gesture) {
  show({{gesture.result(), drawing().colour}, gesture.order(committed_.order)},
       gesture.erasing() ? Change::kErased : Change::kDrawn);
}

void Editor::show_selection(Selection selection) {
  State state{drawing(), order()};
  if (selection.kind() != Kind::kPreview) {
    state.drawing.ink = selection.result();
    state.order = selection.order();
  }
  state.selection = std::move(selection);
  show(std::move(state), Change::kRearranged);
}

void Editor::select(const Grid& cells) {
  if (cells.empty()) return show({drawing(), order()}, Change::kRearranged);
  show_selection(Selection(Kind::kPart, cells, ink() - cells, order()));
}

void Editor::commit() {
  State before = std::exchange(committed_, now_);
  if (previewing()) committed_.selection.reset();
  if (before.drawing == drawing()) return;
  past_.push_back(std::move(before));
  if (past_.size() > kMaxUndoSteps) past_.pop_front();
  future_.clear();
  Q_EMIT changed();
}

void Editor::travel(std::deque<State>& from, std::deque<State>& to) {
  release();
  if (from.empty()) return;
  to.push_back(std::exchange(committed_, std::move(from.back())));
  from.pop_back();
  show(committed_, Change::kRearranged);
}

}  // namespace inkling
