#include "app/ui/widgets/led_matrix.h"

#include <QPainter>
#include <cmath>

#include "app/ui/widgets/theme.h"

namespace inkling {
namespace {

bool on_light_paper(QRgb ink) { return qGray(paper_for(ink)) > 128; }

}  // namespace

QImage paint_led(const Led& led, QRgb ink, int pitch) {
  const QColor paper(paper_for(ink));
  const QColor ghost = ghost_colour(ink);
  const QColor unlit = mixed(paper, on_light_paper(ink) ? QColor(0x504830) : QColor(0x96a5d2), 0.1);
  QImage tile(pitch, pitch, QImage::Format_RGB32);
  tile.fill(paper);
  QPainter painter(&tile);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  // Whole pixels keep the straight edges sharp.
  const int gap = std::max(qRound(pitch * 0.06), 1);
  const QRectF body = QRectF(tile.rect()).adjusted(gap, gap, -gap, -gap);
  const double radius = pitch * 0.2;
  const auto fill = [&](const QBrush& brush, double inset) {
    painter.setBrush(brush);
    painter.drawRoundedRect(body.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
  };

  const double confidence = 1.0 * led.glow / Led::kBrightest;
  if (led.ink || led.preview) {
    const QColor colour = led.ink ? QColor(ink) : ghost;
    QRadialGradient light(body.center(), pitch * 0.55);
    light.setStops(
        {{0, mixed(colour, Qt::white, on_light_paper(ink) ? 0.1 : 0.42)}, {0.75, colour}, {1, colour}});
    fill(mixed(paper, colour, 0.2), -gap);
    fill(light, 0);
  } else if (led.ghost) {
    fill(ghost, 0);
    fill(mixed(unlit, ghost, 0.06 + 0.3 * confidence), std::ceil(pitch * 0.055));
  } else {
    fill(led.fading ? mixed(unlit, ink, 0.25) : unlit, 0);
  }
  if (led.glow > 0 && !led.ghost) {
    const double dot = pitch * (0.06 + 0.1 * confidence);
    painter.setBrush(mixed(unlit, ghost, 0.2 + 0.8 * confidence));
    painter.drawEllipse(body.center(), dot, dot);
  }
  return tile;
}

QColor ghost_colour(QRgb ink) {
  const int hue = QColor(ink).hsvHue();
  const bool ink_is_cyan = hue > 160 && hue < 215;
  if (on_light_paper(ink)) return ink_is_cyan ? 0xb0308c : 0x087890;
  return ink_is_cyan ? 0xff8ad8 : 0x55d3ea;
}

void LedMatrix::show(const Leds& leds, QRgb ink, int pitch) {
  const bool afresh = ink != ink_ || pitch != pitch_;
  if (afresh) {
    ink_ = ink;
    pitch_ = pitch;
    tiles_.clear();
    image_ = QImage(kSide * pitch, kSide * pitch, QImage::Format_RGB32);
  }

  QPainter painter(&image_);
  for (int index = 0; index < kCells; ++index) {
    if (!afresh && leds[index] == leds_[index]) continue;
    const Cell cell = Cell::at(index);
    painter.drawImage(cell.x * pitch, cell.y * pitch, tile(leds[index]));
  }
  leds_ = leds;
}

const QImage& LedMatrix::tile(const Led& led) {
  QImage& tile = tiles_[led];
  if (tile.isNull()) tile = paint_led(led, ink_, pitch_);
  return tile;
}

}  // namespace inkling
