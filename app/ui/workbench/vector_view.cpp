#include "app/ui/workbench/vector_view.h"

#include <QMouseEvent>

namespace inkling {

using namespace inspection;

namespace {

constexpr int kMargin = 5;
constexpr int kStages = 4;

}  // namespace

VectorView::VectorView(Playback& playback) : playback_(playback) {
  setFont(scaled(font(), 0.85));
  setFixedHeight(kStages * (fontMetrics().height() + 1) + 2 * kMargin);
  setAccessibleName("The vector unit");
  setToolTip("The vector unit has eight lanes, each for one row. It runs add, unpack, softmax and norm.");
  connect(&playback, &Playback::changed, this, qOverload<>(&QWidget::update));
}

void VectorView::paintEvent(QPaintEvent* /*event*/) {
  NumberPainter painter(*this, playback_, painted_);
  const Theme& theme = painter.theme;
  const int line = fontMetrics().height() + 1;
  const int title = fontMetrics().horizontalAdvance("Vector ");
  const int left = kMargin + title + fontMetrics().horizontalAdvance("max or mean") + 2 * kMargin;
  const int pitch = (width() - left - kMargin) / tpu::kLanes;
  painter.setPen(theme.text);
  painter.drawText(QRect(kMargin + 2, 0, title, height()), Qt::AlignVCenter, "Vector\nunit");
  for (int top = kMargin; const VectorStage& stage : playback_.scene().vector) {
    painter.setFont(font());
    paint_text(painter, QRectF(0, top, left - kMargin, line - 1), qt(stage.name), theme.muted,
               Qt::AlignRight);
    for (int lane = 0; lane < tpu::kLanes; ++lane) {
      const QRectF box(left + lane * pitch, top, pitch - 2, line - 1);
      const Register& number = stage.lanes[lane];
      painter.fillRect(box,
                       number ? mixed(theme.card, colour_of(Hue::kGreen, theme), 0.25) : painter.tint({}, 0));
      painter.write(box, number);
    }
    top += line;
  }
}

void VectorView::mousePressEvent(QMouseEvent* event) {
  const Number* number = number_at(painted_, event->position());
  playback_.follow(number ? number->home : std::nullopt);
}

}  // namespace inkling
