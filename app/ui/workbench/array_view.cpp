#include "app/ui/workbench/array_view.h"

#include <QKeyEvent>
#include <QToolTip>

namespace inkling {

using namespace inspection;
using Weight = NumberPainter::Weight;

namespace {

constexpr auto kExplanation =
    "A cell multiplies the operand from its left by the one from above, and adds the product to its sum, "
    "which is in bold. A solid sum is finished. Pale numbers are padding. Click a number to follow it.";

/// Paints one frame.
class Picture {
 public:
  Picture(NumberPainter& painter, const ArrayScene& array, const ArrayLayout& layout, bool short_numbers)
      : painter_(painter), array_(array), layout_(layout), short_numbers_(short_numbers) {}

  void paint() {
    painter_.set_pixel_size(layout_.font_pixels());
    for (int lane = 0; lane < array_.side; ++lane) {
      for (int slot = 0; slot < std::ssize(array_.left_queues[lane]); ++slot) {
        paint_slot(layout_.left_slot(lane, slot), array_.left_queues[lane][slot]);
        paint_slot(layout_.top_slot(lane, slot), array_.top_queues[lane][slot]);
      }
      for (int column = 0; column < array_.side; ++column) paint_cell({lane, column});
    }
    paint_drain();
  }

 private:
  void paint_slot(const QRectF& box, const Register& number) {
    painter_.fillRect(box, painter_.tint(number, 0.3));
    painter_.write(box, number);
  }

  /// It fills the gap before `tip`, and is bright if a number has just come that way.
  void paint_arrow(QPointF tip, QPointF direction, const Register& carried) {
    const QPointF back = direction * (layout_.gap() - 1);
    const QPointF side = QPointF(back.y(), back.x()) * 0.7;
    const Theme& theme = painter_.theme;
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(carried && !carried->padding ? painter_.tint(carried, 1)
                                                   : mixed(theme.card, theme.text, 0.22));
    painter_.drawPolygon(QPolygonF({tip, tip - back + side, tip - back - side}));
    painter_.setRenderHint(QPainter::Antialiasing, false);
  }

  void paint_cell(Place place) {
    const CellScene& cell = array_.cell(place);
    const QRectF box = layout_.cell(place);
    paint_arrow({box.left(), box.center().y()}, {1, 0}, cell.left);
    paint_arrow({box.center().x(), box.top()}, {0, 1}, array_.sums_move ? cell.sum : cell.top);

    // Only our chip has a register for the product.
    const int lines = short_numbers_ && array_.drain.empty() ? 2 : 3;
    const QRectF first(box.topLeft(), QSizeF(box.width(), std::floor(box.height() / lines)));
    const QRectF second = first.translated(0, first.height());
    const QRectF last(QPointF(box.left(), box.top() + (lines - 1) * first.height()), box.bottomRight());
    const bool multiplies = cell.left && cell.top && !cell.left->padding;
    painter_.fillRect(box, painter_.tint(cell.left && !multiplies ? cell.left : cell.top, 0.22));
    painter_.fillRect(last, painter_.tint(cell.sum, cell.finished ? 1 : 0.4));
    painter_.write(last, cell.sum, cell.finished ? Weight::kInverse : Weight::kBold);
    if (!short_numbers_) {
      painter_.write(first, cell.left);
      return painter_.write(second, cell.top, Weight::kPlain, "×");
    }
    const double part = std::floor(box.width() * 0.4);
    painter_.write(first.adjusted(0, 0, part - box.width(), 0), cell.left);
    painter_.write(first.adjusted(box.width() - part, 0, 0, 0), cell.top);
    if (multiplies && !cell.top->padding) painter_.write(first, "×", painter_.theme.muted);
    if (cell.product && !cell.product->padding)
      painter_.write(second, cell.product, Weight::kMuted, cell.product->value < 0 ? "" : "+");
  }

  void paint_drain() {
    if (array_.drain.empty()) return;
    for (int row = 0; row < array_.side; ++row) {
      const QRectF box = layout_.drain(row);
      paint_slot(box, array_.drain[row]);
      paint_arrow({box.left(), box.center().y()}, {1, 0}, array_.drain[row]);
    }
    const QRectF first = layout_.drain(0);
    const QColor& colour = painter_.theme.muted;
    painter_.write(first.translated(0, -2 * first.height()), "drain", colour);
    if (!array_.drain_address.empty())
      painter_.write(first.translated(0, -first.height()), "to " + qt(array_.drain_address), colour);
  }

  NumberPainter& painter_;
  const ArrayScene& array_;
  const ArrayLayout& layout_;
  bool short_numbers_;
};

}  // namespace

ArrayView::ArrayView(Playback& playback) : playback_(playback) {
  setMinimumSize(420, 290);
  setFocusPolicy(Qt::StrongFocus);
  setAccessibleName("The array");
  connect(&playback, &Playback::changed, this, qOverload<>(&QWidget::update));
}

bool ArrayView::short_numbers() const {
  return playback_.scene().array.short_numbers && playback_.notation() != Notation::kHex;
}

ArrayLayout ArrayView::parts() const { return {playback_.scene().array, short_numbers(), size()}; }

void ArrayView::paintEvent(QPaintEvent* /*event*/) {
  NumberPainter painter(*this, playback_, painted_);
  if (!playback_.replay()) return;
  const Scene& scene = playback_.scene();
  const ArrayLayout layout = parts();
  Picture(painter, scene.array, layout, short_numbers()).paint();

  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(painter.theme.accent, hasFocus() ? 2 : 1));
  painter.drawRect(layout.cell(playback_.place()).adjusted(-1, -1, hasFocus() ? 1 : 0, hasFocus() ? 1 : 0));

  const std::optional<Home>& followed = playback_.followed();
  painter.setFont(scaled(font(), 0.9, followed.has_value()));
  painter.setPen(followed ? followed_colour(painter.theme) : painter.theme.muted);
  painter.drawText(layout.caption(), Qt::TextWordWrap,
                   followed ? qt(whereabouts(scene, *followed))
                            : "Operands enter skewed, each lane a clock later. Click a number to follow it.");
}

bool ArrayView::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const Number* number = playback_.replay() ? number_at(painted_, help->pos()) : nullptr;
  const std::string tip = number && number->home ? playback_.scene().name_of(*number->home) + ": " +
                                                       number_text(*number, playback_.notation(), 6)
                                                 : kExplanation;
  QToolTip::showText(help->globalPos(), plain_tool_tip(qt(tip)), this);
  return true;
}

void ArrayView::mousePressEvent(QMouseEvent* event) {
  if (!playback_.replay()) return;
  const Number* number = number_at(painted_, event->position());
  playback_.follow(number ? number->home : std::nullopt);
  const ArrayLayout layout = parts();
  const int side = playback_.scene().array.side;
  for (int n = 0; n < side * side; ++n) {
    if (layout.cell({n / side, n % side}).contains(event->position()))
      playback_.set_place({n / side, n % side});
  }
}

void ArrayView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const int down = static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up);
  const int right = static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
  if (down == 0 && right == 0) return QWidget::keyPressEvent(event);
  playback_.set_place({playback_.place().row + down, playback_.place().column + right});
}

}  // namespace inkling
