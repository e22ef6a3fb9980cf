// Finds the cells of pixel art that was scaled up, and perhaps ruled, framed or compressed.
#pragma once

#include <QImage>
#include <optional>

namespace inkling {

struct PixelArt {
  QImage cells;  ///< In ARGB32, a pixel a cell, at most 16 x 16.
  bool exact;    ///< It was scaled by a whole factor, and nothing else was done to it but compression.
};

/// Nothing unless each cell has one colour. Where several factors fit, the smallest is right: a drawing of
/// ours may happen to consist of 2 x 2 blocks.
std::optional<PixelArt> find_pixel_art(const QImage& picture, bool lossy);

}  // namespace inkling
