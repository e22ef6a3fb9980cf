#include "app/ui/widgets/notice_bar.h"

#include <QAccessible>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "app/ui/widgets/icons.h"
#include "app/ui/widgets/theme.h"

namespace inkling {
namespace {

constexpr int kMargin = 4;
constexpr int kBadgeRoom = 38;

}  // namespace

Notice Notice::failure(const QString& message) {
  const bool ended = message.endsWith('.') || message.endsWith('?');
  return {Kind::kFailure, message.left(1).toUpper() + message.mid(1) + (ended ? "" : ".")};
}

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), label_(new QLabel), remedy_(new QPushButton), close_(new QToolButton) {
  setAccessibleName("Notice");
  label_->setTextFormat(Qt::PlainText);
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label_->setWordWrap(true);
  remedy_->setFocusPolicy(Qt::TabFocus);
  close_->setIcon(make_icon(Icon::kClose));
  close_->setAutoRaise(true);
  close_->setAccessibleName("Close the notice");
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(kBadgeRoom, kMargin, 2 * kMargin, kMargin);
  row->addWidget(label_, 1);
  row->addWidget(remedy_);
  row->addWidget(close_);

  told_at_.start();
  expiry_.setSingleShot(true);
  expiry_.setInterval(std::chrono::seconds(8));
  connect(&expiry_, &QTimer::timeout, this, &NoticeBar::withdraw);
  connect(close_, &QToolButton::clicked, this, [this] { told_ ? withdraw() : set_standing(std::nullopt); });
  connect(remedy_, &QPushButton::clicked, this, [this] {
    const auto remedy = shown()->on_click;
    withdraw();
    remedy();
  });
  parent->installEventFilter(this);
  hide();
}

void NoticeBar::tell(const Notice& notice) {
  told_ = notice;
  told_at_.start();
  notice.kind == Notice::Kind::kNews && !notice.on_click ? expiry_.start() : expiry_.stop();
  refresh();
}

void NoticeBar::set_standing(std::optional<Notice> notice) {
  const bool failure = notice && notice->kind == Notice::Kind::kFailure;
  // A failure that was told stays in front, unless it has had its time to be read.
  if (failure && (expiry_.isActive() || told_at_.hasExpired(expiry_.interval()))) told_.reset();
  standing_ = std::move(notice);
  refresh();
}

void NoticeBar::withdraw() {
  told_.reset();
  expiry_.stop();
  refresh();
}

QString NoticeBar::text() const { return shown() ? shown()->text : QString(); }

const Notice* NoticeBar::shown() const { return told_ ? &*told_ : standing_ ? &*standing_ : nullptr; }

void NoticeBar::refresh() {
  const Notice* notice = shown();
  if (!notice) return hide();
  label_->setText(notice->text);
  remedy_->setText(notice->button);
  remedy_->setVisible(notice->on_click != nullptr);
  setAccessibleDescription(notice->text);
  place();
  show();
  raise();
  update();
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

void NoticeBar::place() {
  const QRect room = parentWidget()->rect().adjusted(2 * kMargin, 0, -3 * kMargin, -kMargin / 2);
  const int needed = std::max(heightForWidth(room.width()), kHeight - 2 * kMargin);
  setGeometry(room.x(), room.bottom() - needed, room.width(), needed);
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize && shown()) place();
  return false;
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  const bool failure = shown() && shown()->kind == Notice::Kind::kFailure;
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

}  // namespace inkling
