// The first half of importing a picture: which of its pixels are ink.
#pragma once

#include <QImage>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace inkling {

/// Whether compression may have blurred a picture's colours.
enum class Noise { kNone, kLossy };

struct InkMask {
  QSize size;
  std::vector<std::uint8_t> pixels;  ///< Row by row: 1 for ink, 0 for background.

  std::span<const std::uint8_t> row(int y) const {
    return std::span(pixels).subspan(std::size_t{1} * y * size.width(), size.width());
  }
};

/// Ink is the pixels of this colour. Nothing if the other pixels are not all alike.
std::optional<InkMask> mask_of_colour(const QImage& picture, QRgb ink);

/// Ink is whatever stands out from the background: transparency, or else the border's commonest colour.
InkMask mask_against_background(const QImage& picture, Noise noise);

}  // namespace inkling
