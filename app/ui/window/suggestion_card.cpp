#include "app/ui/window/suggestion_card.h"

#include <QPainter>

#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/thumbnail.h"

namespace inkling {

namespace {

QString name_of(const Choice& choice) {
  if (choice.changes_nothing) return "as it is";
  return choice.shape.empty() ? "no name" : QString::fromStdString(choice.shape);
}

}  // namespace

SuggestionCard::SuggestionCard(int number) : number_(number) {
  setAttribute(Qt::WA_Hover);
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
}

void SuggestionCard::show_choice(const Choice* choice, QRgb colour, bool picked) {
  if (!choice && !isEnabled()) return;
  setEnabled(choice != nullptr);
  drawing_ = {choice ? choice->ink : Grid{}, colour};
  cells_ = choice ? choice->ghost : Grid{};
  picked_ = picked;
  const QString name = choice ? name_of(*choice) : "none";
  if (name != name_) {
    name_ = name;
    setAccessibleName(QString("Suggestion %1: %2").arg(QString::number(number_), name));
    setToolTip(plain_tool_tip(name));
  }
  update();
}

void SuggestionCard::mouseDoubleClickEvent(QMouseEvent* /*event*/) { Q_EMIT double_clicked(); }

void SuggestionCard::paintEvent(QPaintEvent* /*event*/) {
  constexpr double kPadding = 6;
  const Theme theme(palette());
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double edge = picked_ || hasFocus() ? 2 : 1;
  const QRectF card = QRectF(rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2);
  if (!isEnabled()) {
    painter.setPen(mixed(theme.window, theme.line, 0.7));
    painter.drawRoundedRect(card, 10, 10);
    painter.setPen(theme.text);
    painter.drawText(card, Qt::AlignCenter, QString::number(number_));
    return;
  }
  painter.setPen(QPen(hasFocus()     ? theme.text
                      : picked_      ? theme.accent
                      : underMouse() ? theme.muted
                                     : theme.line,
                      edge));
  painter.setBrush(theme.card);
  painter.drawRoundedRect(card, 10, 10);

  const QRectF inner = QRectF(rect()).adjusted(kPadding, kPadding, -kPadding, -kPadding / 2);
  QRectF caption = inner.adjusted(3, 0, -2, 0);
  caption.setTop(inner.bottom() - fontMetrics().height() - kPadding);
  paint_thumbnail(painter, {inner.topLeft(), QPointF(inner.right(), caption.top())}, drawing_, cells_);

  // Its number is drawn as a key, since a shape's name may be a digit too.
  const double key_side = fontMetrics().height();
  const QRectF key(caption.right() - key_side, caption.center().y() - key_side / 2, key_side, key_side);
  painter.setPen(Qt::NoPen);
  painter.setBrush(picked_ ? theme.accent : theme.line);
  painter.drawRoundedRect(key, 4, 4);
  QFont key_font = font();
  key_font.setPointSizeF(key_font.pointSizeF() * 0.8);
  painter.setFont(key_font);
  painter.setPen(picked_ ? theme.card : theme.text);
  painter.drawText(key, Qt::AlignCenter, QString::number(number_));

  QFont name_font = font();
  name_font.setBold(picked_);
  painter.setFont(name_font);
  painter.setPen(theme.text);
  const int room = static_cast<int>(caption.width() - key_side) - 2;
  painter.drawText(caption, Qt::AlignVCenter, painter.fontMetrics().elidedText(name_, Qt::ElideRight, room));
}

}  // namespace inkling
