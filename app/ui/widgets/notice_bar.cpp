#include "app/ui/widgets/notice_bar.h"

#include <QAccessible>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>
#include <algorithm>

#include "app/ui/widgets/icons.h"
#include "app/ui/widgets/theme.h"

namespace inkling {
namespace {

constexpr int kMargin = 4;
constexpr int kBadgeRoom = 38;
constexpr std::chrono::seconds kTimeToRead{8};

}  // namespace

Notice Notice::failure(const QString& message, const QString& topic) {
  const bool ended = message.endsWith('.') || message.endsWith('?');
  return {.kind = Kind::kFailure,
          .text = message.left(1).toUpper() + message.mid(1) + (ended ? "" : "."),
          .topic = topic};
}

class NoticeBar::Row : public QWidget {
 public:
  Row(const Notice& notice, NoticeBar& bar);

  const Notice& notice() const { return notice_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const Notice notice_;
};

NoticeBar::Row::Row(const Notice& notice, NoticeBar& bar) : QWidget(&bar), notice_(notice) {
  const auto withdraw = [this, &bar] {
    if (!isHidden()) bar.withdraw(notice_.topic);
  };
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(kBadgeRoom, kMargin, 2 * kMargin, kMargin);
  auto* label = new QLabel(notice.text);
  label->setTextFormat(Qt::PlainText);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setWordWrap(true);
  row->addWidget(label, 1);
  if (notice.on_click) {
    auto* remedy = new QPushButton(notice.button);
    remedy->setFocusPolicy(Qt::TabFocus);
    row->addWidget(remedy);
    connect(remedy, &QPushButton::clicked, this, withdraw);
    connect(remedy, &QPushButton::clicked, &bar, notice.on_click);
  } else if (notice.kind == Notice::Kind::kNews) {
    QTimer::singleShot(kTimeToRead, this, withdraw);
  }
  auto* close = new QToolButton;
  close->setIcon(make_icon(Icon::kClose));
  close->setAutoRaise(true);
  close->setAccessibleName("Close the notice");
  row->addWidget(close);
  connect(close, &QToolButton::clicked, this, withdraw);
}

void NoticeBar::Row::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  const bool failure = notice_.kind == Notice::Kind::kFailure;
  const QColor colour = failure ? theme.bad : theme.accent;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(mixed(theme.card, colour, 0.6));
  painter.setBrush(mixed(theme.card, colour, 0.08));
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

  const QRectF badge(11, height() / 2.0 - 9, 18, 18);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawEllipse(badge);
  QFont bold = font();
  bold.setBold(true);
  painter.setFont(bold);
  painter.setPen(theme.card);
  painter.drawText(badge, Qt::AlignCenter, failure ? "!" : "i");
}

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent) {
  setAccessibleName("Notice");
  parent->installEventFilter(this);
  hide();
}

void NoticeBar::tell(const Notice& notice) {
  withdraw(notice.topic);
  rows_.emplace_back(new Row(notice, *this))->show();
  place();
  raise();
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

void NoticeBar::withdraw(const QString& topic) {
  const auto row = std::ranges::find(rows_, topic, [](const Row* each) { return each->notice().topic; });
  if (row == rows_.end()) return;
  (*row)->hide();
  (*row)->deleteLater();  // It may be its own button that asks.
  rows_.erase(row);
  place();
}

QString NoticeBar::text() const {
  QStringList lines;
  for (const Row* row : rows_) lines += row->notice().text;
  return lines.join('\n');
}

/// The oldest row is at the bottom, so that a lasting one stays where it is.
void NoticeBar::place() {
  const QRect room = parentWidget()->rect().adjusted(2 * kMargin, 0, -3 * kMargin, -kMargin / 2);
  int top = 0;
  for (auto row = rows_.rbegin(); row != rows_.rend(); ++row) {
    const int needed = std::max((*row)->heightForWidth(room.width()), kHeight - 2 * kMargin);
    (*row)->setGeometry(0, top, room.width(), needed);
    top += needed + kMargin;
  }
  setGeometry(room.x(), room.bottom() - top + kMargin, room.width(), top - kMargin);
  setAccessibleDescription(text());
  setVisible(!rows_.empty());
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) place();
  return false;
}

}  // namespace inkling
