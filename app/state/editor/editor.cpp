#include "app/state/editor/editor.h"

namespace inkling {

void Editor::set_brush(const Brush& brush) {
  release();
  brush_ = brush;
  Q_EMIT changed();
}

void Editor::press(Cell cell, bool erasing, bool joined) {
  release();
  const bool freehand = brush_.tool == Tool::kPencil || brush_.tool == Tool::kEraser;
  Gesture& gesture =
      gesture_.emplace(ink(), brush_, erasing, joined && freehand ? last_end_.value_or(cell) : cell);
  gesture.move_to(cell);
  show_gesture(gesture);
}

void Editor::drag(Cell cell, bool even) {
  if (!gesture_) return;
  gesture_->move_to(cell, even);
  show_gesture(*gesture_);
}

void Editor::release() {
  if (!gesture_) return;
  last_end_ = gesture_->end();
  gesture_.reset();
  commit();
}

void Editor::cancel() {
  gesture_.reset();
  show(committed_, Change::kRearranged);
}

void Editor::set_drawing(const Drawing& drawing, Change change) {
  release();
  if (change == Change::kRestarted) last_end_.reset();
  show(drawing, change);
  commit();
}

void Editor::set_colour(QRgb colour) {
  release();
  show({ink(), colour | ~RGB_MASK}, Change::kDrawn);
  commit();
}

void Editor::reset(const Drawing& drawing) {
  gesture_.reset();
  last_end_.reset();
  past_.clear();
  future_.clear();
  committed_ = drawing;
  show(drawing, Change::kRestarted);
}

void Editor::show(const Drawing& drawing, Change change) {
  const Drawing before = std::exchange(drawing_, drawing);
  const bool restarted = change == Change::kRestarted;
  if (restarted || before.ink != ink()) Q_EMIT ink_changed(ink(), change);
  if (restarted || before != drawing_) Q_EMIT changed();
}

void Editor::show_gesture(const Gesture& gesture) {
  show({gesture.result(), drawing_.colour}, gesture.erasing() ? Change::kErased : Change::kDrawn);
}

void Editor::commit() {
  if (drawing_ == committed_) return;
  past_.push_back(std::exchange(committed_, drawing_));
  if (past_.size() > kMaxUndoSteps) past_.pop_front();
  future_.clear();
  Q_EMIT changed();
}

void Editor::travel(std::deque<Drawing>& from, std::deque<Drawing>& to) {
  release();
  if (from.empty()) return;
  to.push_back(std::exchange(committed_, from.back()));
  from.pop_back();
  show(committed_, Change::kRearranged);
}

}  // namespace inkling
