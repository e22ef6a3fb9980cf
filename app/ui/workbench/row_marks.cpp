#include "app/ui/workbench/row_marks.h"

#include <QMouseEvent>

#include "app/state/session/text.h"
#include "app/ui/widgets/canvas.h"

namespace inkling {

void paint_row_attention(QPainter& painter, const QRectF& grid, const RowAttention& attention,
                         const Theme& theme) {
  constexpr float kLeastLabelled = 0.05F;
  const double pitch = grid.height() / kSide;
  QColor bar = colour_of(Hue::kPurple, theme);
  bar.setAlphaF(0.45F);
  const double scale = 0.75 * grid.width() / std::max(std::ranges::max(attention.shares), 1.0F / kSide);
  for (int row = 0; row < kSide; ++row) {
    const QRectF line(grid.left(), grid.top() + row * pitch, grid.width(), pitch);
    painter.fillRect(QRectF(line.left(), line.top() + 1, scale * attention.shares[row], pitch - 2), bar);
    if (attention.shares[row] < kLeastLabelled) continue;
    const QString share = qt(text::fixed(100 * attention.shares[row], 0)) + '%';
    QRectF label(0, 0, painter.fontMetrics().horizontalAdvance(share) + 6,
                 std::min<double>(pitch, painter.fontMetrics().height()));
    label.moveCenter({line.right() - label.width() / 2 - 2, line.center().y()});
    painter.fillRect(label, theme.card);
    paint_text(painter, label, share, theme.text, Qt::AlignHCenter);
  }
  painter.setPen(QPen(theme.accent, 2));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(QRectF(grid.left(), grid.top() + attention.row * pitch, grid.width(), pitch));
}

RowMarks::RowMarks(Canvas& canvas, std::function<void(int)> on_hover)
    : QWidget(&canvas), canvas_(canvas), on_hover_(std::move(on_hover)) {
  setObjectName("row_marks");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
}

void RowMarks::show_row(const std::optional<RowAttention>& attention) {
  attention_ = attention.value_or(RowAttention{});
  setGeometry(canvas_.rect());
  setVisible(attention.has_value());
  update();
}

void RowMarks::set_listening(bool listening) {
  listening ? canvas_.installEventFilter(this) : canvas_.removeEventFilter(this);
}

bool RowMarks::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::MouseMove) return false;
  const Cell cell = canvas_.cell_at(static_cast<QMouseEvent*>(event)->position());
  if (cell.on_grid()) on_hover_(cell.y);
  return false;
}

void RowMarks::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const QRectF grid = canvas_.cell_rect({0, 0}).united(canvas_.cell_rect({kSide - 1, kSide - 1}));
  paint_row_attention(painter, grid, attention_, Theme(palette()));
}

}  // namespace inkling
