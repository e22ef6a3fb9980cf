// A level from 0 to 255 for each pixel of a picture, and how such levels part into two groups.
#pragma once

#include <QImage>
#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace inkling {

/// A mask is a plane of 0 and 1.
struct Plane {
  QSize size;
  std::vector<std::uint8_t> levels;  ///< Row by row.

  std::span<const std::uint8_t> row(int y) const {
    return std::span(levels).subspan(std::size_t{1} * y * size.width(), size.width());
  }
  std::int64_t count(int level) const { return std::ranges::count(levels, level); }
};

/// `level` takes a pixel's place in reading order.
template <typename Level>
Plane make_plane(QSize size, Level level) {
  Plane plane{size, std::vector<std::uint8_t>(std::size_t{1} * size.width() * size.height())};
  for (std::size_t at = 0; at < plane.levels.size(); ++at) plane.levels[at] = level(at);
  return plane;
}

/// Of a picture in ARGB32, in reading order.
std::span<const QRgb> pixels_of(const QImage& picture);

/// Luma, as JPEG defines it: the one part of a colour that it keeps for every pixel.
int tone_of(QRgb colour);

struct Parting {
  int threshold = 0;       ///< The highest level of the lower group.
  double gap = 0;          ///< Between the means of the groups. It is 0 if there is only one level.
  double cleanness = 0;    ///< The share of the variance that lies between the groups.
  bool clear_cut = false;  ///< No level is near the threshold.
};

/// The best parting of the levels within the mask, by Otsu's method.
Parting part(const Plane& plane, const Plane& within);

}  // namespace inkling
