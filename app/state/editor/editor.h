// The drawing being edited, with its tool, its selection and its history. It needs no window.
#pragma once

#include <QObject>
#include <deque>
#include <optional>

#include "app/state/editor/change.h"
#include "app/state/editor/gesture.h"
#include "app/state/editor/selection.h"
#include "app/state/files/drawing.h"

namespace inkling {

/// Every edit is one undo step. Whatever is done in mid-gesture ends the gesture first.
class Editor : public QObject {
  Q_OBJECT

 public:
  static constexpr int kMaxUndoSteps = 10'000;

  using QObject::QObject;

  /// With the gesture under way, if there is one, and without any preview.
  const Drawing& drawing() const { return now_.drawing; }
  const Grid& ink() const { return now_.drawing.ink; }
  /// Those of the ink's cells that the pencil drew, in the order drawn. See Gesture::order().
  const std::vector<Cell>& order() const { return now_.order; }

  const Brush& brush() const { return brush_; }
  void set_brush(const Brush& brush);

  /// Begins a gesture with the tool or, on a selection, a move; on a preview's corner, it resizes that.
  /// With `joined`, a freehand gesture begins with a line from where the last gesture ended.
  void press(Cell cell, bool erasing = false, bool joined = false);
  /// Does nothing unless a gesture is under way. For `even`, see Gesture.
  void drag(Cell cell, bool even = false);
  void release();
  /// Takes the gesture back, and leaves no undo step.
  void cancel();
  bool in_gesture() const { return gesture_ || grip_; }

  void set_drawing(const Drawing& drawing, Change change = Change::kRearranged);
  void set_ink(const Grid& ink, Change change = Change::kRearranged) {
    set_drawing({ink, drawing().colour}, change);
  }
  void set_colour(QRgb colour);
  void clear() { set_ink({}, Change::kRestarted); }
  /// Begins again, without a history.
  void reset(const Drawing& drawing);

  /// The part or the preview that is on show, or null.
  const Selection* selection() const;
  bool previewing() const { return now_.selection && now_.selection->kind() == Selection::Kind::kPreview; }
  Grid ink_with_preview() const;
  /// Around the selection, or around what is being selected.
  std::optional<Box> frame() const;
  /// Takes up the select tool too.
  void select_all();
  /// It changes no ink until it lands.
  void show_preview(Selection preview);
  /// Moves, turns or resizes the selection or, without one, the whole drawing.
  void arrange(const std::function<void(Selection&)>& change);
  void nudge(int dx, int dy);
  /// Both end the selection. A preview that lands is inked.
  void land();
  void deselect();
  /// Takes away the selection's cells or, without one, clears the grid.
  void erase();

  bool can_undo() const { return !past_.empty() || drawing() != committed_.drawing || previewing(); }
  bool can_redo() const { return !future_.empty(); }
  /// Of a preview, it takes back only that.
  void undo() { previewing() ? deselect() : travel(past_, future_); }
  void redo() { travel(future_, past_); }

 Q_SIGNALS:
  void ink_changed(const inkling::Grid& ink, inkling::Change change);
  /// The drawing, the brush, the selection or the history.
  void changed();

 private:
  /// All that undo brings back.
  struct State {
    Drawing drawing;
    std::vector<Cell> order{};
    std::optional<Selection> selection{};
  };
  /// The pointer's hold on the selection.
  struct Grip {
    Selection before;
    Cell from;
    bool resizing = false;
  };

  void show(State state, Change change);
  void show_gesture(const Gesture& gesture);
  void show_selection(Selection selection);
  void select(const Grid& cells);
  void commit();
  void travel(std::deque<State>& from, std::deque<State>& to);

  State now_;
  State committed_;  ///< Before the gesture under way, and without any preview.
  std::deque<State> past_;
  std::deque<State> future_;
  Brush brush_;
  std::optional<Gesture> gesture_;
  std::optional<Grip> grip_;
  std::optional<Cell> last_end_;
};

}  // namespace inkling
