#include "app/ui/widgets/led_matrix.h"

#include <QPainter>
#include <cmath>

#include "app/ui/widgets/theme.h"

namespace inkling {
namespace {

bool on_light_paper(QRgb ink) { return qGray(paper_for(ink)) > 128; }

QImage paint_tile(const Led& led, QRgb ink, int pitch) {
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

  if (led.ink) {
    QRadialGradient light(body.center(), pitch * 0.55);
    light.setStops({{0, mixed(ink, Qt::white, on_light_paper(ink) ? 0.1 : 0.42)}, {0.75, ink}, {1, ink}});
    fill(mixed(paper, ink, 0.2), -gap);
    fill(light, 0);
    return tile;
  }
  if (led.ghost) {
    fill(ghost, 0);
    fill(mixed(unlit, ghost, 0.08), std::ceil(pitch * 0.055));
  } else {
    fill(unlit, 0);
  }
  if (led.glow > 0) {
    const double confidence = 1.0 * led.glow / Led::kBrightest;
    const double dot = pitch * (0.09 + 0.08 * confidence);
    painter.setBrush(mixed(unlit, ghost, 0.2 + 0.8 * confidence));
    painter.drawEllipse(body.center(), dot, dot);
  }
  return tile;
}

}  // namespace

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
  QImage& tile = tiles_[{led.ink, led.ghost, led.glow}];
  if (tile.isNull()) tile = paint_tile(led, ink_, pitch_);
  return tile;
}

}  // namespace inkling
