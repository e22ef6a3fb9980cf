#include "app/ui/widgets/paint.h"

#include <QFontDatabase>
#include <array>

namespace inkling {

QColor colour_of(Hue hue, const Theme& theme) {
  constexpr std::array<QRgb, 5> kOnDark{0x62b6f0, 0xf2b04a, 0x4fd1a5, 0xd9a0e0, 0x9aa1b2};
  constexpr std::array<QRgb, 5> kOnLight{0x1668b0, 0xb05e00, 0x0a7d5a, 0x9648a0, 0x656c7c};
  return {(theme.dark ? kOnDark : kOnLight)[static_cast<int>(hue)]};
}

QFont scaled(QFont font, double factor, bool bold) {
  font.setPointSizeF(font.pointSizeF() * factor);
  font.setBold(bold);
  return font;
}

QFont monospaced(const QFont& font, double factor) {
  QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  fixed.setStyleHint(QFont::TypeWriter);
  fixed.setPointSizeF(font.pointSizeF() * factor);
  return fixed;
}

void paint_card(QPainter& painter, const QRectF& box, const Theme& theme) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.card);
  painter.drawRoundedRect(box, 6, 6);
  painter.restore();
}

// Qt's own hatch patterns are in device pixels, and all but vanish at 200%.
void paint_hatched(QPainter& painter, const QRectF& box, const QColor& colour, bool rising,
                   const Theme& theme) {
  constexpr int kPitch = 6;
  painter.save();
  painter.fillRect(box, mixed(theme.card, colour, 0.18));
  painter.setClipRect(box, Qt::IntersectClip);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(mixed(theme.card, colour, 0.6), 1));
  for (int offset = 0; offset < box.width() + box.height(); offset += kPitch) {
    const double x = box.left() + offset;
    painter.drawLine(QPointF(x, rising ? box.top() : box.bottom()),
                     QPointF(x - box.height(), rising ? box.bottom() : box.top()));
  }
  painter.restore();
}

void paint_marker(QPainter& painter, QPointF centre, int series, const QColor& colour, bool filled) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(centre);
  painter.setPen(QPen(colour, 1.4));
  painter.setBrush(filled ? QBrush(colour) : QBrush());
  if (series % 3 == 0) {
    painter.drawEllipse(QPointF(), 3.8, 3.8);
  } else if (series % 3 == 1) {
    painter.drawRect(QRectF(-3.4, -3.4, 6.8, 6.8));
  } else {
    painter.drawPolygon(QPolygonF({{0, -4}, {4.2, 3.4}, {-4.2, 3.4}}));
  }
  painter.restore();
}

void paint_text(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                Qt::Alignment alignment) {
  painter.setPen(colour);
  painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                   painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(box.width())));
}

}  // namespace inkling
