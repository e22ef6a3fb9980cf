#include "app/ui/workbench/transport.h"

#include <QShortcut>
#include <QSpinBox>

#include "app/state/session/text.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

using namespace inspection;

namespace {

constexpr std::array kSpeeds{1, 4, 15, 60, 250, 1000, 4000};
constexpr int kUsualSpeed = 4;

/// Its sign is drawn, since many fonts lack them. In `sign`, < and > are triangles and | is a bar.
class SignButton : public QToolButton {
 public:
  SignButton(const char* name, const QString& sign) {
    setObjectName(name);
    setProperty("sign", sign);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(30, 26);
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    QToolButton::paintEvent(event);
    const QString sign = isChecked() ? "| |" : property("sign").toString();
    const auto width_of = [](QChar mark) { return mark == '<' || mark == '>' ? 8 : mark == '|' ? 3 : 2; };
    int total = 0;
    for (const QChar mark : sign) total += width_of(mark);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().buttonText());
    painter.translate(std::floor((width() - total) / 2.0), height() / 2.0);
    for (const QChar mark : sign) {
      if (mark == '|') painter.drawRect(QRectF(0, -5, 3, 10));
      if (mark == '>') painter.drawPolygon(QPolygonF({{0, -5}, {8, 0}, {0, 5}}));
      if (mark == '<') painter.drawPolygon(QPolygonF({{8, -5}, {0, 0}, {8, 5}}));
      painter.translate(width_of(mark), 0);
    }
  }
};

}  // namespace

Transport::Transport(Playback& playback) : playback_(playback), cycle_(new QSpinBox) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(4);
  add_buttons(*row);

  QComboBox* speed = make_combo("speed", "Cycles a second. The chip makes 100 million.");
  for (const int each : kSpeeds) speed->addItem(qt(text::count(each)) + " /s", each);
  connect(speed, &QComboBox::currentIndexChanged, this,
          [this, speed] { playback_.set_speed(speed->currentData().toInt()); });
  speed->setCurrentIndex(speed->findData(kUsualSpeed));
  row->addWidget(speed);

  cycle_->setObjectName("cycle");
  cycle_->setAccessibleName("Cycle");
  cycle_->setPrefix("cycle ");
  cycle_->setKeyboardTracking(false);
  connect(cycle_, &QSpinBox::valueChanged, &playback, &Playback::seek);
  row->addWidget(cycle_);
  row->addStretch();

  QComboBox* notation =
      make_combo("notation",
                 "Scaled is the number that a register stands for. Decimal is the register as a whole "
                 "number, and Hex is its bits.");
  notation->setAccessibleName("Notation");
  notation->addItems({"Scaled", "Decimal", "Hex"});
  connect(notation, &QComboBox::currentIndexChanged, this,
          [this](int index) { playback_.set_notation(static_cast<Notation>(index)); });
  row->addWidget(notation);
  connect(&playback, &Playback::changed, this, &Transport::show_cycle);
}

void Transport::add_buttons(QHBoxLayout& row) {
  auto* buttons = new QHBoxLayout;
  buttons->setSpacing(2);
  row.addLayout(buttons);
  const auto add = [&](const char* name, const char* sign, const QString& what, const QKeySequence& key,
                       auto act) {
    auto* button = new SignButton(name, sign);
    button->setAccessibleName(what);
    button->setToolTip(what + "  (" + key.toString(QKeySequence::NativeText) + ")");
    button->setAutoRepeat(true);
    connect(button, &QToolButton::clicked, this, act);
    new QShortcut(key, this, this, act);
    buttons->addWidget(button);
    return button;
  };
  add("previous", "|<<", "The instruction before", Qt::Key_PageUp, [this] { playback_.seek_start(false); });
  add("back", "< |", "A cycle back", Qt::Key_Comma, [this] { playback_.seek(playback_.cycle() - 1); });
  play_ = add("play", " >", "Play or pause", Qt::Key_Slash,
              [this] { playback_.set_playing(!playback_.playing()); });
  add("forward", "| >", "A cycle forward", Qt::Key_Period, [this] { playback_.seek(playback_.cycle() + 1); });
  add("next", ">>|", "The next instruction", Qt::Key_PageDown, [this] { playback_.seek_start(true); });
  add("run", ">>>", "Run to a breakpoint, or to the end", Qt::Key_F5, [this] { playback_.run(); });
  play_->setCheckable(true);
  play_->setAutoRepeat(false);
}

void Transport::show_cycle() {
  const QSignalBlocker quiet(cycle_);
  const int cycles = playback_.replay() ? playback_.replay()->cycles() : 1;
  if (cycle_->maximum() != cycles - 1) {
    cycle_->setMaximum(cycles - 1);
    cycle_->setToolTip(QString("The run has cycles 0 to %1").arg(cycles - 1));
  }
  cycle_->setValue(playback_.cycle());
  play_->setChecked(playback_.playing());
}

}  // namespace inkling
