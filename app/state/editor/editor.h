// The drawing being edited, with its tool and its history. It needs no window.
#pragma once

#include <QObject>
#include <deque>
#include <optional>

#include "app/state/editor/change.h"
#include "app/state/editor/gesture.h"
#include "app/state/files/drawing.h"

namespace inkling {

/// Every edit is one undo step. Whatever is done in mid-gesture ends the gesture first.
class Editor : public QObject {
  Q_OBJECT

 public:
  static constexpr int kMaxUndoSteps = 10'000;

  using QObject::QObject;

  /// With the gesture under way, if there is one.
  const Drawing& drawing() const { return drawing_; }
  const Grid& ink() const { return drawing_.ink; }

  const Brush& brush() const { return brush_; }
  void set_brush(const Brush& brush);

  /// With `joined`, a freehand gesture begins with a line from where the last gesture ended.
  void press(Cell cell, bool erasing = false, bool joined = false);
  /// Does nothing unless a gesture is under way. For `even`, see Gesture.
  void drag(Cell cell, bool even = false);
  void release();
  /// Takes the gesture back, and leaves no undo step.
  void cancel();
  bool in_gesture() const { return gesture_.has_value(); }

  void set_drawing(const Drawing& drawing, Change change = Change::kRearranged);
  void set_ink(const Grid& ink, Change change = Change::kRearranged) {
    set_drawing({ink, drawing_.colour}, change);
  }
  void set_colour(QRgb colour);
  void clear() { set_ink({}, Change::kRestarted); }
  /// Begins again, without a history.
  void reset(const Drawing& drawing);

  bool can_undo() const { return !past_.empty() || drawing_ != committed_; }
  bool can_redo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 Q_SIGNALS:
  void ink_changed(const inkling::Grid& ink, inkling::Change change);
  /// The drawing, the brush or the history.
  void changed();

 private:
  void show(const Drawing& drawing, Change change);
  void show_gesture(const Gesture& gesture);
  void commit();
  void travel(std::deque<Drawing>& from, std::deque<Drawing>& to);

  Drawing drawing_;
  Drawing committed_;
  std::deque<Drawing> past_;
  std::deque<Drawing> future_;
  Brush brush_;
  std::optional<Gesture> gesture_;
  std::optional<Cell> last_end_;
};

}  // namespace inkling
