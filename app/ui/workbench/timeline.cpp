#include "app/ui/workbench/timeline.h"

#include <QMouseEvent>
#include <QToolTip>

#include "app/state/session/text.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

using namespace inspection;
using Kind = Stretch::Kind;

namespace {

constexpr std::array kLaneNames{"array", "vector"};
constexpr int kLaneCount = kLaneNames.size();
constexpr int kLinesOfWords = 2;
constexpr double kFewestCycles = 64;

QColor colour_of(Kind kind, const Theme& theme) {
  constexpr std::array kHues{Hue::kBlue, Hue::kGrey, Hue::kGrey, Hue::kGreen, Hue::kPurple, Hue::kOrange};
  const QColor colour = colour_of(kHues[static_cast<int>(kind)], theme);
  return kind == Kind::kStall ? theme.bad : kind == Kind::kFill ? mixed(theme.card, colour, 0.35) : colour;
}

}  // namespace

Timeline::Timeline(Playback& playback) : playback_(playback) {
  setFont(scaled(font(), 0.85));
  setFixedHeight((kLinesOfWords + 1 + kLaneCount) * line_height() + 10);
  setFocusPolicy(Qt::ClickFocus);
  setAccessibleName("The timeline");
  connect(&playback, &Playback::replay_changed, this, &Timeline::read_replay);
  connect(&playback, &Playback::changed, this, &Timeline::follow);
}

/// The zoom is kept for a run of the same length, such as another drawing's.
void Timeline::read_replay() {
  const Replay* replay = playback_.replay();
  stretches_ = replay ? replay->stretches() : std::vector<Stretch>();
  lanes_ = {};
  if (replay && std::exchange(all_cycles_, replay->cycles()) != replay->cycles()) set_view(0, all_cycles_);
}

void Timeline::follow() {
  const int cycle = playback_.cycle();
  if (playback_.replay() && (cycle < first_ - 1 || cycle > first_ + cycles_))
    set_view(cycle - cycles_ / 8, cycles_);
  update();
}

void Timeline::set_view(double first, double cycles) {
  cycles_ = std::min<double>(std::max(cycles, kFewestCycles), all_cycles_);
  first_ = std::clamp(first, 0.0, all_cycles_ - cycles_);
  lanes_ = {};
  update();
}

int Timeline::line_height() const { return fontMetrics().height() + 1; }

QRectF Timeline::lanes_rect() const {
  const int left = fontMetrics().horizontalAdvance(kLaneNames.back()) + 14;
  return QRect(left, height() - 4 - kLaneCount * line_height(), width() - left - 8,
               kLaneCount * line_height());
}

double Timeline::x_of(double cycle) const {
  return lanes_rect().left() + lanes_rect().width() * (cycle - first_) / cycles_;
}

double Timeline::cycle_at(double x) const {
  return first_ + cycles_ * (x - lanes_rect().left()) / lanes_rect().width();
}

QRectF Timeline::rect_of(const Stretch& stretch) const {
  const QRectF lanes = lanes_rect();
  const double left = x_of(stretch.first);
  const double width = x_of(stretch.end) - left;
  const QRectF box(left, lanes.top() + (stretch.of_array() ? 0 : line_height()),
                   std::max(1.0, width > 3 ? width - 1 : width), line_height() - 1);
  return box.intersected(lanes);
}

QString Timeline::tip_at(QPointF position) const {
  for (const Stretch& stretch : stretches_) {
    if (rect_of(stretch).isEmpty() || !rect_of(stretch).adjusted(-1, 0, 1, 1).contains(position)) continue;
    const char* why = stretch.kind == Kind::kStall  ? "Stalled for "
                      : stretch.kind == Kind::kFill ? "Pipelines of "
                                                    : "";
    return why + qt(stretch.details + '\n' + text::count(stretch.end - stretch.first) + " cycles from " +
                    text::count(stretch.first));
  }
  return "Red is a stall for the vector unit, and grey is a pipeline that fills or empties.\n"
         "Drag to scrub. Turn the wheel to zoom.";
}

bool Timeline::event(QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) lanes_ = {};
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QToolTip::showText(help->globalPos(), tip_at(help->pos()), this);
  return true;
}

/// From the right, so that each name has the room up to the next.
void Timeline::paint_sections(QPainter& painter) const {
  const Theme theme(palette());
  const QRectF lanes = lanes_rect();
  std::vector<std::pair<double, std::string>> starts;
  for (const Stretch& stretch : stretches_) {
    if (stretch.kind != Kind::kMultiply || rect_of(stretch).isEmpty()) continue;
    if (stretch.section != (starts.empty() ? "" : starts.back().second))
      starts.emplace_back(rect_of(stretch).left(), stretch.section);
  }
  for (double end = lanes.right(); !starts.empty(); starts.pop_back()) {
    const auto& [x, name] = starts.back();
    const QRectF box(x + 8, lanes.top() - line_height(), std::exchange(end, x) - x - 8, line_height());
    painter.fillRect(QRectF(x, box.top() + 2, 1, line_height() - 2), theme.muted);
    paint_text(painter, box, qt(name), theme.muted);
  }
}

void Timeline::paint_lanes(QPainter& painter) const {
  const Theme theme(palette());
  const QRectF lanes = lanes_rect();
  paint_card(painter, rect(), theme);
  painter.setFont(font());
  for (int lane = 0; lane < (playback_.chip() ? kLaneCount : 1); ++lane) {
    const QRectF box(lanes.left(), lanes.top() + lane * line_height(), lanes.width(), line_height() - 1);
    painter.fillRect(box, mixed(theme.card, theme.text, 0.04));
    paint_text(painter, {0, box.top(), box.left() - 6, box.height()}, kLaneNames[lane], theme.muted,
               Qt::AlignRight);
  }
  paint_sections(painter);
  for (const Stretch& stretch : stretches_) {
    const QRectF box = rect_of(stretch);
    painter.fillRect(box, colour_of(stretch.kind, theme));
    const bool fill = stretch.kind == Kind::kFill;
    const QString name = stretch.kind == Kind::kStall ? "stall" : fill ? "fill" : qt(stretch.name);
    if (fontMetrics().horizontalAdvance(name) + 2 <= box.width())
      paint_text(painter, box, name, fill ? theme.text : theme.card, Qt::AlignHCenter);
  }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
  if (lanes_.isNull() || lanes_.devicePixelRatio() != devicePixelRatio()) {
    lanes_ = QPixmap(size() * devicePixelRatio());
    lanes_.setDevicePixelRatio(devicePixelRatio());
    lanes_.fill(palette().window().color());
    QPainter painter(&lanes_);
    paint_lanes(painter);
  }
  const Theme theme(palette());
  const QRectF lanes = lanes_rect();
  QPainter painter(this);
  painter.drawPixmap(0, 0, lanes_);
  if (!playback_.replay()) return;
  for (int line = 0; line < kLinesOfWords; ++line)
    paint_text(painter, QRectF(8, 4 + line * line_height(), width() - 12, line_height()),
               qt(playback_.scene().doings[line]), theme.text);

  const double x = x_of(playback_.cycle() + 0.5);
  if (x < lanes.left() - 1 || x > lanes.right() + 1) return;
  painter.fillRect(QRectF(x - 2, lanes.top(), 4, lanes.height()), theme.card);
  painter.fillRect(QRectF(x - 1, lanes.top() - 2, 2, lanes.height() + 2), theme.text);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.text);
  painter.drawPolygon(QPolygonF({{x - 5, lanes.top() - 7}, {x + 5, lanes.top() - 7}, {x, lanes.top()}}));
}

void Timeline::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void Timeline::mouseMoveEvent(QMouseEvent* event) {
  if (event->buttons() != Qt::LeftButton) return;
  playback_.seek(qFloor(std::clamp(cycle_at(event->position().x()), first_, first_ + cycles_ - 0.5)));
}

void Timeline::wheelEvent(QWheelEvent* event) {
  if (!playback_.replay()) return;
  const double anchor = cycle_at(event->position().x());
  const double cycles = std::max(kFewestCycles, cycles_ * std::exp2(-event->angleDelta().y() / 240.0));
  const double pan = -cycles * event->angleDelta().x() / 1200;
  set_view(anchor - (anchor - first_) * cycles / cycles_ + pan, cycles);
}

}  // namespace inkling
