// The grid that the user draws on, by mouse, pen or keyboard. It shows an editor, and sends it gestures.
#pragma once

#include <QWidget>

#include "app/state/editor/editor.h"
#include "app/ui/widgets/led_matrix.h"

class QSinglePointEvent;

namespace inkling {

class Session;

class Canvas : public QWidget {
  Q_OBJECT

 public:
  explicit Canvas(Editor& editor, QWidget* parent = nullptr);

  /// From now on it shows the session's ghost and overlay too.
  void follow(const Session& session);
  /// Shown while the grid is empty.
  void set_hint(const QString& title, const QString& detail);

  const Leds& leds() const { return leds_; }
  QRectF cell_rect(Cell cell) const;
  /// It may be beside the grid.
  Cell cell_at(QPointF position) const;

  /// While it is shown, the arrow keys move it. Otherwise they nudge the drawing.
  const std::optional<Cell>& keyboard_cursor() const { return cursor_; }

  QSize sizeHint() const override { return {560, 560}; }
  QSize minimumSizeHint() const override { return {176, 176}; }

 Q_SIGNALS:
  void cursor_changed();
  /// With Ctrl held, while it follows a session. The cell may be no part of the ghost.
  void ghost_clicked(inkling::Cell cell);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;

 private:
  /// Around the grid, in the paper's colour.
  static constexpr int kBezel = 8;
  /// Of the knob at each end of a mirror's axis, which lies in the bezel.
  static constexpr int kKnobLength = 20;

  struct Corner {
    Cell cell;
    QPointF point;
    Qt::CursorShape pointer;
  };
  /// What is painted over the matrix, and the ink's colour that it goes with.
  struct Trimmings {
    QRgb colour = 0;
    std::vector<Axis> mirrors;
    std::optional<Box> frame;
    bool handles = false;
    bool hint = false;

    friend bool operator==(const Trimmings&, const Trimmings&) = default;
  };

  void press(const QSinglePointEvent& event);
  void move(const QSinglePointEvent& event);
  void release(const QSinglePointEvent& event);
  void drag_axis(bool upright);
  void show_pointer();
  /// Returns whether there is a selection, and the key was for that.
  bool arrange_by_key(const QKeyEvent& event);
  void use_arrow(Cell step);
  void set_cursor(std::optional<Cell> cell);
  void set_hovered(std::optional<Cell> cell);

  int pitch() const;  ///< In device pixels.
  QRectF grid_rect() const;
  QRect area_of(Cell cell) const;
  QLineF line_of(Axis axis) const;
  std::array<Corner, 4> corners_of(const Box& box) const;
  std::optional<Axis> knob_at(QPointF position) const;
  std::optional<Corner> handle_at(QPointF position) const;

  void refresh();
  void paint_axis(QPainter& painter, Axis axis) const;
  void paint_frame(QPainter& painter, const Box& box) const;
  void paint_cursor(QPainter& painter) const;
  void paint_hint(QPainter& painter) const;

  Editor& editor_;
  const Session* session_ = nullptr;
  QString hint_title_;
  QString hint_detail_;

  Leds leds_{};
  LedMatrix matrix_;
  Trimmings trimmings_;

  Qt::MouseButton button_ = Qt::NoButton;  ///< The one that is making the gesture.
  std::optional<QPointF> tap_;             ///< Where it was pressed, until the pointer has clearly left.
  QPointF offset_;                         ///< From the pointer to the cell that it holds.
  std::optional<Axis> held_axis_;
  QPointF pointer_;
  std::optional<Cell> hovered_;
  std::optional<Cell> cursor_;
};

}  // namespace inkling
