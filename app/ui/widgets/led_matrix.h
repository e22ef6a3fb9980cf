// The picture of the grid: an LED matrix, in device pixels. Only cells that change are painted again.
#pragma once

#include <QImage>
#include <array>
#include <compare>
#include <map>

#include "app/state/files/drawing.h"

namespace inkling {

/// What one cell shows. Ink fills it, the ghost is a hollow ring and the overlay is a dot, so that the three
/// differ by more than their colour.
struct Led {
  static constexpr int kBrightest = 12;

  bool ink = false;
  bool ghost = false;
  int glow = 0;  ///< The overlay's brightness, from 0 to kBrightest. It lights a ghost's ring from within.
  bool preview = false;  ///< Of a shape that is not inked yet.
  bool fading = false;   ///< Ink that the preview would take away.

  friend auto operator<=>(const Led&, const Led&) = default;
};

using Leds = std::array<Led, kCells>;

/// The ghost's and the overlay's colour, on the paper that goes with this ink.
QColor ghost_colour(QRgb ink);

/// One cell, `pitch` pixels across.
QImage paint_led(const Led& led, QRgb ink, int pitch);

class LedMatrix {
 public:
  /// Brings image() up to date, with cells `pitch` pixels apart.
  void show(const Leds& leds, QRgb ink, int pitch);

  const QImage& image() const { return image_; }

 private:
  const QImage& tile(const Led& led);

  Leds leds_{};
  QRgb ink_ = 0;
  int pitch_ = 0;
  std::map<Led, QImage> tiles_;
  QImage image_;
};

}  // namespace inkling
