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

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;

 private:
  void press(const QSinglePointEvent& event);
  void move(const QSinglePointEvent& event);
  void release(const QSinglePointEvent& event);
  void use_arrow(Cell step);
  void set_cursor(std::optional<Cell> cell);
  void set_hovered(std::optional<Cell> cell);

  int pitch() const;  ///< In device pixels.
  QRectF grid_rect() const;
  QRect area_of(Cell cell) const;
  void refresh();
  void paint_guides(QPainter& painter) const;
  void paint_hint(QPainter& painter) const;

  Editor& editor_;
  const Session* session_ = nullptr;
  QString hint_title_;
  QString hint_detail_;

  Leds leds_{};
  LedMatrix matrix_;
  /// What is painted over the matrix: the hint, the two mirror axes, and the colour that they go with.
  std::tuple<bool, bool, bool, QRgb> trimmings_;

  Qt::MouseButton button_ = Qt::NoButton;  ///< The one that is making the gesture.
  std::optional<QPointF> tap_;             ///< Where it was pressed, until the pointer has clearly left.
  std::optional<Cell> hovered_;
  std::optional<Cell> cursor_;
};

}  // namespace inkling
