#include "app/ui/workbench/attention_views.h"

#include <QMouseEvent>

namespace inkling {

using tpu::AttentionMap;

namespace {

constexpr std::array kPanelTitles{"The drawing's rows", "Table softmax, on the chip", "Exact softmax"};
constexpr int kPanels = kPanelTitles.size();
constexpr int kGap = 12;

QRectF cell_of(const QRectF& panel, int row, int column) {
  const double pitch = panel.width() / kSide;
  return {panel.left() + column * pitch, panel.top() + row * pitch, pitch, pitch};
}

float largest(const AttentionMap::Square& shares) {
  float most = 0x1p-15F;
  for (const auto& row : shares) most = std::max(most, std::ranges::max(row));
  return most;
}

/// A share of `most` gets the full colour. The power keeps small shares in sight beside a large one.
void paint_map(QPainter& painter, const QRectF& box, const AttentionMap::Square& shares, float most,
               const Theme& theme) {
  QImage image(kSide, kSide, QImage::Format_RGB32);
  const QColor full = mixed(colour_of(Hue::kPurple, theme), theme.text, 0.3);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column)
      image.setPixelColor(
          column, row,
          mixed(theme.card, full, std::pow(std::clamp(shares[row][column] / most, 0.0F, 1.0F), 0.8F)));
  }
  painter.drawImage(box, image);
}

}  // namespace

HeadButton::HeadButton() {
  setCheckable(true);
  setFocusPolicy(Qt::TabFocus);
  setFixedSize(3 * kSide + 8, 3 * kSide + 8);
}

void HeadButton::set_map(const AttentionMap& map) {
  shares_ = map.table;
  setText(QString("Layer %1, head %2").arg(map.layer + 1).arg(map.head + 1));
  setToolTip(text());
  update();
}

void HeadButton::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  paint_map(painter, rect().adjusted(4, 4, -4, -4), shares_, largest(shares_), theme);
  painter.setPen(QPen(hasFocus() ? theme.text : theme.accent, 2));
  if (isChecked() || hasFocus()) painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

HeadView::HeadView() {
  setMouseTracking(true);
  setFocusPolicy(Qt::TabFocus);
  setMinimumHeight(11 * kSide);
  setAccessibleName("One head's attention");
}

void HeadView::set(const Grid& ink, const AttentionMap& map) {
  ink_ = ink;
  map_ = map;
  set_row(row_);
}

void HeadView::set_row(int row) {
  row_ = std::clamp(row, 0, kSide - 1);
  update();
  Q_EMIT row_changed();
}

QRectF HeadView::panel_rect(int panel) const {
  const int line = fontMetrics().height();
  const int numbers = fontMetrics().horizontalAdvance("15") + 4;
  const int room =
      std::min((width() - numbers - 2 - (kPanels - 1) * kGap) / kPanels, height() - 2 * line - 6);
  const int side = std::max(kSide, room / kSide * kSide);
  return QRect(numbers + panel * (side + kGap), line + 4, side, side);
}

void HeadView::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  const int line = fontMetrics().height();
  for (int panel = 0; panel < kPanels; ++panel) {
    const QRectF box = panel_rect(panel);
    paint_text(painter, QRectF(box.left(), 0, box.width(), line), kPanelTitles[panel], theme.text);
  }

  painter.setFont(scaled(font(), 0.8));
  const QRectF drawing = panel_rect(0);
  painter.fillRect(drawing, theme.card);
  for_each_cell(ink_, [&](Cell cell) {
    painter.fillRect(cell_of(drawing, cell.y, cell.x).adjusted(1, 1, -1, -1), theme.muted);
  });
  paint_row_attention(painter, drawing, attention(), theme);
  for (int row = 0; row < kSide; ++row) {
    const QRectF first = cell_of(drawing, row, 0);
    paint_text(painter, {0, first.top(), first.left() - 4, first.height()}, QString::number(row),
               row == row_ ? theme.text : theme.muted, Qt::AlignRight);
  }
  for (int panel = 1; panel < kPanels; ++panel) {
    const QRectF box = panel_rect(panel);
    paint_map(painter, box, panel == 1 ? map_.table : map_.exact, largest(map_.table), theme);
    const QRectF foot(box.left(), box.bottom() + 2, box.width(), line);
    paint_text(painter, foot, "0", theme.muted);
    paint_text(painter, foot, QString("row looked at; full colour is %1").arg(largest(map_.table), 0, 'f', 2),
               theme.muted, Qt::AlignHCenter);
    paint_text(painter, foot, "15", theme.muted, Qt::AlignRight);
    painter.setPen(QPen(theme.accent, 2));
    painter.drawRect(cell_of(box, row_, 0).united(cell_of(box, row_, kSide - 1)));
  }
}

void HeadView::mouseMoveEvent(QMouseEvent* event) {
  const QRectF box = panel_rect(0);
  const int row = qFloor((event->position().y() - box.top()) / box.height() * kSide);
  pointed_at_ = row >= 0 && row < kSide;
  set_row(pointed_at_ ? row : row_);
}

void HeadView::leaveEvent(QEvent* /*event*/) {
  pointed_at_ = false;
  Q_EMIT row_changed();
}

void HeadView::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QWidget::keyPressEvent(event);
  set_row(row_ + (event->key() == Qt::Key_Up ? -1 : 1));
}

}  // namespace inkling
