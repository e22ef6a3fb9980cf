// Ties the attention maps to the rows of the grid that the user draws on.
#pragma once

#include <QWidget>
#include <array>
#include <functional>
#include <optional>

#include "app/ui/widgets/paint.h"
#include "core/grid/grid.h"

namespace inkling {

class Canvas;

/// What one row of the grid looks at.
struct Gaze {
  int row = 0;
  std::array<float, kSide> shares{};
};

/// Frames the row that looks, and gives each row a bar in proportion to its share.
void paint_gaze(QPainter& painter, const QRectF& grid, const Gaze& gaze, const Theme& theme);

/// A clear sheet over the canvas, which is there only while it has a gaze to show.
class RowMarks : public QWidget {
 public:
  /// `on_hover` hears which row of the canvas the pointer has come to.
  RowMarks(Canvas& canvas, std::function<void(int row)> on_hover);

  void show_gaze(const std::optional<Gaze>& gaze);
  /// Whether it listens to the pointer.
  void set_listening(bool listening);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  Canvas& canvas_;
  std::function<void(int)> on_hover_;
  Gaze gaze_;
};

}  // namespace inkling
