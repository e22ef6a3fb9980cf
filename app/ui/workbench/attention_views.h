// Pictures of attention. In a map, each line is a row of the drawing, and each column a row that it looks at.
#pragma once

#include <QAbstractButton>

#include "app/ui/workbench/row_marks.h"
#include "core/compiler/attention_maps.h"

namespace inkling {

/// A small map, to choose a head by.
class HeadButton : public QAbstractButton {
 public:
  HeadButton();

  void set_map(const tpu::AttentionMap& map);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  tpu::AttentionMap::Square shares_{};
};

/// Side by side, with their rows in line: the drawing, the chip's table softmax, and the exact one.
class HeadView : public QWidget {
  Q_OBJECT

 public:
  HeadView();

  void set(const Grid& ink, const tpu::AttentionMap& map);
  /// The row that looks. The pointer and the arrow keys choose it too.
  void set_row(int row);
  const tpu::AttentionMap& map() const { return map_; }
  RowAttention attention() const { return {row_, map_.table[row_]}; }
  /// Whether the pointer is on a row.
  bool pointed_at() const { return pointed_at_; }

  QRectF panel_rect(int panel) const;

 Q_SIGNALS:
  void row_changed();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  Grid ink_;
  tpu::AttentionMap map_;
  int row_ = kSide / 2;
  bool pointed_at_ = false;
};

}  // namespace inkling
