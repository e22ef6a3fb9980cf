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
struct RowAttention {
  int row = 0;
  std::array<float, kSide> shares{};
};

/// Frames the row that looks, and gives each row a bar in proportion to its share.
void paint_row_attention(QPainter& painter, const QRectF& grid, const RowAttention& attention,
                         const Theme& theme);

/// A clear sheet over the canvas, which is there only while it has a row to show.
class RowMarks : public QWidget {
 public:
  /// `on_hover` hears which row of the canvas the pointer has come to.
  RowMarks(Canvas& canvas, std::function<void(int row)> on_hover);

  void show_row(const std::optional<RowAttention>& attention);
  /// Whether it listens to the pointer.
  void set_listening(bool listening);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  Canvas& canvas_;
  std::function<void(int)> on_hover_;
  RowAttention attention_;
};

}  // namespace inkling
