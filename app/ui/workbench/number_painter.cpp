#include "app/ui/workbench/number_painter.h"

#include <QWidget>

namespace inkling {

using namespace inspection;

const Number* number_at(const std::vector<PaintedNumber>& painted, QPointF position) {
  const auto found = std::find_if(painted.rbegin(), painted.rend(),
                                  [&](const PaintedNumber& each) { return each.box.contains(position); });
  return found == painted.rend() ? nullptr : &found->number;
}

QColor followed_colour(const Theme& theme) { return colour_of(Hue::kPurple, theme); }

NumberPainter::NumberPainter(QWidget& widget, const Playback& playback, std::vector<PaintedNumber>& painted)
    : QPainter(&widget),
      theme(widget.palette()),
      playback_(playback),
      painted_(painted),
      plain_(widget.font()) {
  painted.clear();
  paint_card(*this, widget.rect(), theme);
  set_pixel_size(widget.fontInfo().pixelSize());
}

void NumberPainter::set_pixel_size(int pixels) {
  plain_.setPixelSize(pixels);
  bold_ = plain_;
  bold_.setBold(true);
  setFont(plain_);
}

QColor NumberPainter::tint(const Register& number, double strength) const {
  if (!number) return mixed(theme.card, theme.text, 0.05);
  const QColor hue = colour_of(number->tile % 2 == 0 ? Hue::kBlue : Hue::kOrange, theme);
  return mixed(theme.card, hue, number->padding ? 0.11 : strength);
}

void NumberPainter::write(const QRectF& box, const QString& text, const QColor& colour, bool bold) {
  constexpr double kTightest = 0.5;
  setFont(bold ? bold_ : plain_);
  setPen(colour);
  const QFontMetricsF metrics(font());
  const double width = metrics.horizontalAdvance(text);
  const double baseline = std::round(box.center().y() + metrics.capHeight() / 2);
  if (width <= box.width())
    return drawText(QPointF(std::round(box.center().x() - width / 2), baseline), text);
  // A few fixed widths, so that Qt's cache of glyphs serves them all.
  const double squeeze = std::floor(8 * box.width() / width) / 8;
  if (squeeze < kTightest) return;
  setTransform(QTransform(squeeze, 0, 0, 1, box.center().x() - width * squeeze / 2, baseline));
  drawText(QPointF(), text);
  resetTransform();
}

void NumberPainter::write(const QRectF& box, const Register& number, Weight weight, const QString& sign) {
  if (!number) return;
  painted_.push_back({box, *number});
  const bool followed = number->home && number->home == playback_.followed();
  if (followed) fillRect(box, followed_colour(theme));
  const QColor colour = followed                     ? theme.card
                        : number->padding            ? mixed(theme.card, theme.text, 0.3)
                        : weight == Weight::kInverse ? theme.card
                        : weight == Weight::kMuted   ? theme.muted
                                                     : theme.text;
  write(box, sign + qt(number_text(*number, playback_.notation())), colour,
        followed || (weight >= Weight::kBold && !number->padding));
}

}  // namespace inkling
