#include "app/ui/window/preview.h"

#include <QPainter>

#include "app/state/files/export.h"

namespace inkling {
namespace {

constexpr int kPadding = 5;

}  // namespace

Preview::Preview(const Editor& editor) : editor_(editor) {
  setAccessibleName("Preview at actual size");
  setToolTip("The drawing at 1× and 2×");
  setFixedSize(3 * kSide + 5 * kPadding, 2 * kSide + 2 * kPadding);
  connect(&editor, &Editor::changed, this, qOverload<>(&QWidget::update));
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(paper_for(editor_.drawing().colour)));
  painter.drawRoundedRect(0, kSide / 2, kSide + 2 * kPadding, kSide + 2 * kPadding, kPadding, kPadding);
  painter.drawRoundedRect(kSide + 3 * kPadding, 0, height(), height(), kPadding, kPadding);
  painter.setRenderHint(QPainter::Antialiasing, false);
  const QImage picture = to_picture({editor_.ink_with_preview(), editor_.drawing().colour});
  painter.drawImage(QRect(kPadding, kPadding + kSide / 2, kSide, kSide), picture);
  painter.drawImage(QRect(4 * kPadding + kSide, kPadding, 2 * kSide, 2 * kSide), picture);
}

}  // namespace inkling
