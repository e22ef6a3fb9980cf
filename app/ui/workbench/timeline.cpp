#include "app/ui/workbench/timeline.h"

#include <QMouseEvent>
#include <QToolTip>

#include "app/state/session/text.h"
#include "app/ui/widgets/paint.h"
#include "core/tpu/text/disassembler.h"

namespace inkling {

using namespace tpu;
using Lane = Timeline::Lane;

namespace {

constexpr std::array kLaneNames{"array", "stalls", "softmax", "layer norm", "add, unpack"};
constexpr std::array kLaneHues{Hue::kBlue, Hue::kGrey, Hue::kGreen, Hue::kPurple, Hue::kGrey};
constexpr int kLaneCount = kLaneNames.size();
constexpr int kLinesOfWords = 2;
constexpr double kFewestCycles = 64;

Lane vector_lane(Opcode opcode) {
  return opcode == Opcode::kSoftmax ? Lane::kSoftmax : opcode == Opcode::kNorm ? Lane::kNorm : Lane::kAdd;
}

std::vector<Timeline::Span> spans_of(const Recording& recording) {
  std::vector<Timeline::Span> matrix;
  std::vector<Timeline::Span> vector;
  const auto extend = [](std::vector<Timeline::Span>& spans, const Timeline::Span& next) {
    const bool continues = !spans.empty() && spans.back().end == next.first &&
                           spans.back().address == next.address && spans.back().cause == next.cause;
    continues ? void(spans.back().end = next.end) : spans.push_back(next);
  };
  for (int cycle = 0; cycle < recording.cycles(); ++cycle) {
    const Activity& now = recording.trace().cycles[cycle];
    extend(matrix, {now.cause == Cause::kBusy ? Lane::kArray : Lane::kStalls, cycle, cycle + 1, now.charged,
                    now.cause});
    if (now.vector < 0) continue;
    extend(vector,
           {vector_lane(recording.instruction(now.vector).instruction.opcode), cycle, cycle + 1, now.vector});
  }
  matrix.insert(matrix.end(), vector.begin(), vector.end());
  return matrix;
}

QString account_text(const Recording& recording) {
  const Account& account = recording.trace().account;
  return qt(text::count(account[Cause::kBusy]) + " cycles busy, " + text::count(account[Cause::kStall]) +
            " stalled for the vector unit, " + text::count(account[Cause::kFill]) +
            " filling pipelines: " + text::fixed(100 * recording.utilisation(), 1) + "% of the array in use");
}

}  // namespace

Timeline::Timeline(Playback& playback) : playback_(playback) {
  setFont(scaled(font(), 0.85));
  setFixedHeight((kLinesOfWords + 1 + kLaneCount) * line_height() + 12);
  setFocusPolicy(Qt::ClickFocus);
  setAccessibleName("The program's timeline");
  connect(&playback, &Playback::recording_changed, this, &Timeline::read_recording);
  connect(&playback, &Playback::changed, this, &Timeline::follow);
}

/// The schedule is the same for every drawing.
void Timeline::read_recording() {
  const Recording* recording = playback_.recording();
  if (!recording || (model_ == playback_.inspection()->model && program_ == recording->name())) return;
  model_ = playback_.inspection()->model;
  program_ = recording->name();
  spans_ = spans_of(*recording);
  set_view(0, recording->cycles());
}

void Timeline::follow() {
  const int cycle = playback_.cycle();
  if (playback_.recording() && (cycle < first_ - 1 || cycle > first_ + cycles_))
    set_view(cycle - cycles_ / 8, cycles_);
  update();
}

void Timeline::set_view(double first, double cycles) {
  const double all = playback_.recording()->cycles();
  cycles_ = std::min(std::max(cycles, kFewestCycles), all);
  first_ = std::clamp(first, 0.0, all - cycles_);
  lanes_ = {};
  update();
}

int Timeline::line_height() const { return fontMetrics().height(); }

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

QRectF Timeline::rect_of(const Span& span) const {
  const QRectF lanes = lanes_rect();
  const double left = x_of(span.first);
  const double width = x_of(span.end) - left;
  const QRectF box(left, lanes.top() + static_cast<int>(span.lane) * line_height(),
                   std::max(1.0, width > 3 ? width - 1 : width), line_height() - 1);
  return box.intersected(lanes);
}

QString Timeline::tip_at(QPointF position) const {
  const Recording& recording = *playback_.recording();
  for (const Span& span : spans_) {
    if (rect_of(span).isEmpty() || !rect_of(span).adjusted(-1, 0, 1, 1).contains(position)) continue;
    const TracedInstruction& traced = recording.instruction(span.address);
    const char* why = span.cause == Cause::kStall  ? "Stalled for "
                      : span.cause == Cause::kFill ? "Pipelines of "
                                                   : "";
    return why + qt(traced.note.text() + '\n' + disassemble(traced.instruction) + '\n' +
                    text::count(span.end - span.first) + " cycles from " + text::count(span.first));
  }
  return account_text(recording) + ".\nDrag to scrub. Turn the wheel to zoom.";
}

bool Timeline::event(QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) lanes_ = {};
  if (event->type() != QEvent::ToolTip || !playback_.recording()) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QToolTip::showText(help->globalPos(), tip_at(help->pos()), this);
  return true;
}

void Timeline::paint_layers(QPainter& painter) const {
  const Theme theme(palette());
  const QRectF lanes = lanes_rect();
  std::optional<std::string> section;
  std::vector<std::pair<double, std::string>> starts;
  for (const Span& span : spans_) {
    const std::string& now = playback_.recording()->instruction(span.address).note.section;
    if (span.lane != Lane::kArray || now == section || span.end <= first_) continue;
    starts.emplace_back(std::max(lanes.left(), x_of(span.first)), now);
    section = now;
  }
  starts.emplace_back(HUGE_VAL, "");
  for (std::size_t n = 0; starts[n].first < lanes.right(); ++n) {
    const auto& [x, title] = starts[n];
    const QRectF box(x + 4, lanes.top() - line_height(), std::min(starts[n + 1].first, lanes.right()) - x - 4,
                     line_height());
    painter.fillRect(QRectF(x, box.top() + 2, 1, line_height() - 2), theme.muted);
    paint_text(painter, box, qt(title), theme.muted);
  }
}

void Timeline::paint_lanes(QPainter& painter) const {
  const Theme theme(palette());
  const QRectF lanes = lanes_rect();
  paint_card(painter, rect(), theme);
  painter.setFont(font());
  for (int line = 0; line < kLinesOfWords; ++line) {
    paint_text(painter, QRectF(0, 4 + line * line_height(), lanes.left() - 6, line_height()),
               line == 0 ? "array:" : "vector unit:", theme.muted, Qt::AlignRight);
  }
  for (int lane = 0; lane < kLaneCount; ++lane) {
    const QRectF box(lanes.left(), lanes.top() + lane * line_height(), lanes.width(), line_height() - 1);
    painter.fillRect(box, mixed(theme.card, theme.text, 0.04));
    paint_text(painter, {0, box.top(), box.left() - 6, box.height()}, kLaneNames[lane], theme.muted,
               Qt::AlignRight);
  }
  paint_layers(painter);
  for (const Span& span : spans_) {
    const QRectF box = rect_of(span);
    if (span.cause == Cause::kFill) {
      painter.fillRect(box.adjusted(0, box.height() / 2, 0, 0), theme.muted);
      continue;
    }
    const bool stall = span.cause == Cause::kStall;
    painter.fillRect(box, stall ? theme.bad : colour_of(kLaneHues[static_cast<int>(span.lane)], theme));
    const QString name = stall ? "stall" : qt(playback_.recording()->instruction(span.address).note.name);
    if (fontMetrics().horizontalAdvance(name) + 2 <= box.width())
      paint_text(painter, box, name, theme.card, Qt::AlignHCenter);
  }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
  const Recording* recording = playback_.recording();
  if (!recording) return;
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
  const QRectF words(lanes.left(), 4, lanes.width(), line_height());
  paint_text(painter, words, qt(array_doing(*recording, playback_.cycle())), theme.text);
  paint_text(painter, words.translated(0, line_height()), qt(vector_doing(*recording, playback_.cycle())),
             theme.text);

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
  if (!playback_.recording()) return;
  const double anchor = cycle_at(event->position().x());
  const double cycles = std::max(kFewestCycles, cycles_ * std::exp2(-event->angleDelta().y() / 240.0));
  const double pan = -cycles * event->angleDelta().x() / 1200;
  set_view(anchor - (anchor - first_) * cycles / cycles_ + pan, cycles);
}

}  // namespace inkling
