#include "app/ui/workbench/transport.h"

#include <QShortcut>
#include <QSpinBox>

#include "app/state/session/text.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"

namespace inkling {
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
    setFixedSize(32, 26);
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

Transport::Transport(Playback& playback, QWidget& scope)
    : playback_(playback), cycle_(new QSpinBox), program_(make_combo("program", "The program")) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  add_buttons(*row, scope);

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
  connect(program_, &QComboBox::activated, &playback, &Playback::set_program);
  row->addWidget(cycle_);
  row->addWidget(program_);
  row->addStretch();

  QButtonGroup* notation = add_choices(*row, "notation", {"Scaled", "Decimal", "Hex"});
  notation->button(0)->setToolTip("The numbers that the registers stand for, rounded");
  notation->button(1)->setToolTip("The registers as whole numbers: exact, to check by hand");
  notation->button(2)->setToolTip("The registers' bits, in two's complement");
  connect(notation, &QButtonGroup::idClicked, this,
          [this](int id) { playback_.set_notation(static_cast<Notation>(id)); });

  connect(&playback, &Playback::recording_changed, this, &Transport::show_recording);
  connect(&playback, &Playback::changed, this, &Transport::show_cycle);
  program_->hide();
}

void Transport::add_buttons(QHBoxLayout& row, QWidget& scope) {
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
    new QShortcut(key, &scope, this, act, Qt::WidgetWithChildrenShortcut);
    buttons->addWidget(button);
    return button;
  };
  add("previous", "|<<", "The instruction before", Qt::Key_PageUp,
      [this] { playback_.seek_instruction(false); });
  add("back", "< |", "A cycle back", Qt::Key_Comma, [this] { playback_.seek(playback_.cycle() - 1); });
  play_ = add("play", " >", "Play or pause", Qt::Key_Slash,
              [this] { playback_.set_playing(!playback_.playing()); });
  add("forward", "| >", "A cycle forward", Qt::Key_Period, [this] { playback_.seek(playback_.cycle() + 1); });
  add("next", ">>|", "The next instruction", Qt::Key_PageDown, [this] { playback_.seek_instruction(true); });
  play_->setCheckable(true);
  play_->setAutoRepeat(false);
}

void Transport::show_recording() {
  if (!playback_.recording()) return;
  const QSignalBlocker quiet(cycle_);
  const int cycles = playback_.recording()->cycles();
  cycle_->setRange(0, cycles - 1);
  cycle_->setSuffix(QString(" of %1").arg(cycles));

  const std::vector<Recording>& recordings = playback_.inspection()->recordings;
  if (program_->count() != std::ssize(recordings)) {
    program_->clear();
    for (std::size_t layer = 1; layer <= recordings.size(); ++layer)
      program_->addItem(QString("Layer %1").arg(layer));
  }
  program_->setCurrentIndex(playback_.program());
  program_->setVisible(recordings.size() > 1);
}

void Transport::show_cycle() {
  const QSignalBlocker quiet(cycle_);
  cycle_->setValue(playback_.cycle());
  play_->setChecked(playback_.playing());
}

}  // namespace inkling
