#include "app/ui/workbench/array_view.h"

#include <QKeyEvent>

#include "app/ui/widgets/paint.h"

namespace inkling {

using namespace tpu;

namespace {

/// The side of a register in the skew's staircase, and the room for the longest run of them.
constexpr double kStair = 5;
constexpr double kStairs = (kLanes - 1) * kStair + 4;

/// Across: the staircase, the next operands, eight cells and the drain. Down: the same without the drain.
struct Layout {
  explicit Layout(QSize size) {
    const double width = std::floor((size.width() - kStairs - 16) / (kLanes + 1.6));
    const double height = std::min(std::floor((size.height() - kStairs - 8) / (kLanes + 0.4)), width);
    cell = {width, height};
    edge = {std::floor(0.8 * width), std::floor(0.4 * height)};
    origin = {2 + kStairs + edge.width(), 2 + kStairs + edge.height()};
  }

  QRectF box(Place place) const {
    return {origin + QPointF(place.column * cell.width(), place.row * cell.height()), cell};
  }

  QSizeF cell;
  QSizeF edge;
  QPointF origin;
};

/// Paints one frame.
class Picture {
 public:
  Picture(QWidget& widget, const Playback& playback)
      : playback_(playback),
        recording_(*playback.recording()),
        machine_(playback.machine()),
        matrix_(machine_.matrix()),
        layout_(widget.size()),
        theme_(widget.palette()),
        painter_(&widget),
        plain_(widget.font()),
        focused_(widget.hasFocus()) {
    paint_card(painter_, widget.rect(), theme_);
    const double pixels = std::min(layout_.cell.height() * 0.27, layout_.cell.width() * 0.21);
    plain_.setPixelSize(std::clamp(qRound(pixels), 7, 15));
    bold_ = plain_;
    bold_.setBold(true);
  }

  void paint() {
    for (int lane = 0; lane < kLanes; ++lane) {
      paint_queue(lane, true);
      paint_queue(lane, false);
      for (int column = 0; column < kLanes; ++column) paint_cell({lane, column});
    }
    paint_seams();
    paint_drain();
    paint_captions();
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(theme_.accent, focused_ ? 3 : 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter_.drawRect(layout_.box(playback_.place()));
  }

 private:
  int tile_of(Step step) const { return step ? recording_.tile_number(step) : -1; }
  Formats formats_of(Step step) const { return Formats(recording_.instruction(step.instruction)); }

  /// Tiles take two colours in turn.
  QColor tint(Step step, double strength) const {
    if (!step) return mixed(theme_.card, theme_.text, 0.04);
    return mixed(theme_.card, colour_of(tile_of(step) % 2 == 0 ? Hue::kBlue : Hue::kOrange, theme_),
                 strength);
  }

  /// A number is squeezed if it must be, but never cut.
  void write(const QRectF& box, const QString& text, const QColor& colour, bool bold = false) {
    painter_.setFont(bold ? bold_ : plain_);
    painter_.setPen(colour);
    const QFontMetricsF metrics(painter_.font());
    const double width = metrics.horizontalAdvance(text);
    const double baseline = std::round(box.center().y() + metrics.capHeight() / 2);
    if (width <= box.width()) return painter_.drawText(QPointF(box.right() - width, baseline), text);
    // A few fixed widths, so that Qt's cache of glyphs serves them all.
    const double squeeze = std::floor(8 * box.width() / width) / 8;
    painter_.setTransform(QTransform(squeeze, 0, 0, 1, box.right() - width * squeeze, baseline));
    painter_.drawText(QPointF(), text);
    painter_.resetTransform();
  }

  QString number(Sum value, Format format, int bits = kValueBits) const {
    return qt(number_text(value, format, bits, playback_.notation()));
  }

  /// Lane n's operands wait n clocks longer than lane 0's.
  void paint_queue(int lane, bool left) {
    const QRectF cell = layout_.box(left ? Place{lane, 0} : Place{0, lane});
    const QSizeF& edge = layout_.edge;
    const QRectF next =
        left ? QRectF(cell.left() - edge.width() - 2, cell.center().y() - edge.height() / 2, edge.width(),
                      edge.height())
             : QRectF(cell.left() + 1, cell.top() - edge.height() - 2, cell.width() - 2, edge.height());
    for (int clocks = 0; clocks <= lane; ++clocks) {
      const Step step = matrix_.step(kEdgeAge + lane - clocks);
      const Value value = (left ? matrix_.left_edge(clocks) : matrix_.top_edge(clocks))[lane];
      if (clocks > 0) {
        const QRectF stair =
            left ? QRectF(next.left() - clocks * kStair, next.top(), kStair - 1, next.height())
                 : QRectF(next.center().x() - 9, next.top() - clocks * kStair, 18, kStair - 1);
        painter_.fillRect(stair, step ? tint(step, value == 0 ? 0.25 : 0.7) : theme_.line);
        continue;
      }
      painter_.fillRect(next, tint(step, 0.16));
      if (!step) continue;
      const Formats formats = formats_of(step);
      write(next.adjusted(1, 0, left ? -2 : -3, 0), number(value, left ? formats.left : formats.top),
            theme_.text);
    }
  }

  bool finished(Step summed) const {
    return summed && summed.index == recording_.instruction(summed.instruction).instruction.length - 1;
  }

  void paint_cell(Place place) {
    const SystolicArray& array = matrix_.array();
    const Step operands = operand_step(machine_, place);
    const Step summed = summed_step(machine_, place);
    const QRectF box = layout_.box(place).adjusted(1, 1, -1, -1);
    const double third = std::floor(box.height() / 3);
    const QRectF upper(box.topLeft(), QSizeF(box.width(), 2 * third));
    const QRectF lower(upper.bottomLeft(), box.bottomRight());
    painter_.fillRect(upper, tint(operands, 0.16));
    painter_.fillRect(lower, tint(summed, finished(summed) ? 1 : 0.32));

    if (operands) {
      const Formats formats = formats_of(operands);
      const QRectF line(box.left() + 2, box.top() + 1, box.width() - 5, third - 0.5);
      write(line, number(array.left[place.index()], formats.left), theme_.text);
      write(line.translated(0, line.height()), "×" + number(array.top[place.index()], formats.top),
            theme_.text);
    }
    if (!summed) return;
    write(lower.adjusted(2, 0, -3, 0), number(array.sum[place.index()], formats_of(summed).sum, kSumBits),
          finished(summed) ? theme_.card : theme_.text, playback_.notation() == Notation::kScaled);
  }

  /// A line between neighbours whose sums belong to different tiles.
  void paint_seams() {
    painter_.setPen(QPen(theme_.text, 2));
    for (int row = 0; row < kLanes; ++row) {
      for (int column = 0; column < kLanes; ++column) {
        const Place place{row, column};
        if (place.lag() == 2 * (kLanes - 1)) continue;
        if (tile_of(summed_step(machine_, place)) == tile_of(summed_step(machine_, {row, column + 1})))
          continue;
        const QRectF box = layout_.box(place);
        if (column + 1 < kLanes) painter_.drawLine(box.topRight(), box.bottomRight());
        if (row + 1 < kLanes) painter_.drawLine(box.bottomLeft(), box.bottomRight());
      }
    }
  }

  QRectF drain_box(int row) const {
    const QRectF last = layout_.box({row, kLanes - 1});
    return {QPointF(last.right() + 10, last.bottom() - 1 - layout_.edge.height()), layout_.edge};
  }

  /// An arrow where a row gives up a finished sum, and the word that goes to memory in this cycle.
  void paint_drain() {
    const Step written = matrix_.writes_in(0) ? matrix_.ticket(kDrainWriteAge).step : Step{};
    for (int row = 0; row < kLanes; ++row) {
      const QRectF box = drain_box(row);
      painter_.fillRect(box, tint(written, 0.32));
      if (written)
        write(box.adjusted(1, 0, -2, 0), number(matrix_.write().word[row], formats_of(written).result),
              theme_.text);
      if (const Step picked = matrix_.ticket(kPickAge + row).step) {
        const QPointF tip(box.left() - 2, box.center().y());
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(tint(picked, 1));
        painter_.drawPolygon(QPolygonF({tip, tip + QPointF(-7, -5), tip + QPointF(-7, 5)}));
        painter_.setRenderHint(QPainter::Antialiasing, false);
      }
    }
  }

  void paint_captions() {
    painter_.setFont(plain_);
    painter_.setPen(theme_.muted);
    painter_.drawText(QRectF(7, 4, layout_.origin.x() + layout_.cell.width(), layout_.origin.y()),
                      "operands enter skewed:\neach lane a clock later");
    const QRectF drain = drain_box(0);
    const QString word = matrix_.writes_in(0) ? QString("\nword\n%1").arg(matrix_.write().address) : "\n\n";
    painter_.drawText(QRectF(drain.left() - 8, 0, drain.width() + 12, drain.top() - 3),
                      Qt::AlignHCenter | Qt::AlignBottom, "drain to\nmemory" + word);
  }

  const Playback& playback_;
  const Recording& recording_;
  const Machine& machine_;
  const MatrixUnit& matrix_;
  const Layout layout_;
  const Theme theme_;
  QPainter painter_;
  QFont plain_;
  QFont bold_;
  bool focused_;
};

}  // namespace

ArrayView::ArrayView(Playback& playback) : playback_(playback) {
  setMinimumSize(420, 290);
  setFocusPolicy(Qt::StrongFocus);
  setAccessibleName("The systolic array");
  setToolTip(
      "Each cell shows the operand from the left, × the one from the top, and its running sum.\n"
      "A product joins the sum two clocks after its operands arrive.\n"
      "The stepped line divides two tiles. A solid sum is finished, and leaves by the drain.");
  connect(&playback, &Playback::changed, this, qOverload<>(&QWidget::update));
}

QRectF ArrayView::cell_rect(Place place) const { return Layout(size()).box(place); }

void ArrayView::paintEvent(QPaintEvent* /*event*/) {
  if (playback_.recording()) Picture(*this, playback_).paint();
}

void ArrayView::mousePressEvent(QMouseEvent* event) {
  const Layout layout(size());
  const QPointF offset = event->position() - layout.origin;
  playback_.set_place({qFloor(offset.y() / layout.cell.height()), qFloor(offset.x() / layout.cell.width())});
}

void ArrayView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const int down = static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up);
  const int right = static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
  if (down == 0 && right == 0) return QWidget::keyPressEvent(event);
  playback_.set_place({playback_.place().row + down, playback_.place().column + right});
}

}  // namespace inkling
