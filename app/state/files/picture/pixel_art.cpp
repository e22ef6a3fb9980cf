#include "app/state/files/picture/pixel_art.h"

#include <cmath>
#include <vector>

#include "app/state/files/picture/plane.h"
#include "core/grid/grid.h"

namespace inkling {
namespace {

/// In a cell of at least this many pixels across, the outer quarter on each side may hold a ruled line or
/// blur.
constexpr int kSmallestWithMargin = 4;

/// Hue counts for less than tone, since compression smears it over several pixels.
int difference(QRgb a, QRgb b) {
  a = qPremultiply(a);
  b = qPremultiply(b);
  const int tone = tone_of(a) - tone_of(b);
  const int hue = std::abs(qRed(a) - qRed(b) - tone) + std::abs(qBlue(a) - qBlue(b) - tone);
  return std::abs(tone) + (hue + 7) / 8 + std::abs(qAlpha(a) - qAlpha(b));
}

QRgb farthest(std::span<const QRgb> colours, QRgb from) {
  return std::ranges::max(colours, {}, [&](QRgb colour) { return difference(colour, from); });
}

QRgb mean(std::span<const QRgb> colours) {
  std::int64_t red = 0;
  std::int64_t green = 0;
  std::int64_t blue = 0;
  std::int64_t alpha = 0;
  for (const QRgb colour : colours) {
    red += qRed(colour) * qAlpha(colour);
    green += qGreen(colour) * qAlpha(colour);
    blue += qBlue(colour) * qAlpha(colour);
    alpha += qAlpha(colour);
  }
  return alpha == 0 ? 0 : qRgba(red / alpha, green / alpha, blue / alpha, alpha / std::ssize(colours));
}

/// A line through a box crosses one of its diagonals, so they stand for all of it. They are stairs, which a
/// slanting line cannot slip through.
std::vector<QRgb> diagonals(const QImage& picture, const QRect& box) {
  std::vector<QRgb> colours;
  const int steps = std::max(box.width(), box.height());
  for (int step = 0; step < steps; ++step) {
    const int x = step * box.width() / steps;
    for (const int stair : {step, std::min(step + 1, steps - 1)}) {
      const int y = box.top() + stair * box.height() / steps;
      colours.push_back(picture.pixel(box.left() + x, y));
      colours.push_back(picture.pixel(box.right() - x, y));
    }
  }
  return colours;
}

/// Nothing unless each block of the picture has a single colour.
std::optional<QImage> exact_cells(const QImage& picture, int factor) {
  const auto visible = [&](int x, int y) {
    const QRgb colour = picture.pixel(x, y);
    return qAlpha(colour) == 0 ? 0 : colour;
  };
  const auto bytes = [&](int y) { return std::span(picture.constScanLine(y), picture.bytesPerLine()); };
  QImage cells(picture.size() / factor, QImage::Format_ARGB32);
  for (int y = 0; y < picture.height(); ++y) {
    if (y % factor != 0 && std::ranges::equal(bytes(y), bytes(y - 1))) continue;
    for (int x = 0; x < picture.width(); ++x) {
      const QPoint cell(x / factor, y / factor);
      if (x % factor == 0 && y % factor == 0) cells.setPixel(cell, visible(x, y));
      if (cells.pixel(cell) != visible(x, y)) return std::nullopt;
    }
  }
  return cells;
}

/// Nothing unless the middle of each cell of the area varies much less than the cells do among themselves.
std::optional<QImage> even_cells(const QImage& picture, const QRect& area, QSize count) {
  const QSizeF cell(1.0 * area.width() / count.width(), 1.0 * area.height() / count.height());
  const double margin = std::min(cell.width(), cell.height()) >= kSmallestWithMargin ? 0.25 : 0;
  const auto corner = [&](double x, double y) {
    return area.topLeft() + QPointF(x * cell.width(), y * cell.height()).toPoint();
  };
  QImage cells(count, QImage::Format_ARGB32);
  int spread = 0;
  for (int y = 0; y < count.height(); ++y) {
    for (int x = 0; x < count.width(); ++x) {
      const QRect box(corner(x + margin, y + margin), corner(x + 1 - margin, y + 1 - margin) - QPoint(1, 1));
      const std::vector<QRgb> colours = diagonals(picture, box);
      const QRgb colour = mean(colours);
      cells.setPixel(x, y, colour);
      spread = std::max(spread, difference(farthest(colours, colour), colour));
    }
  }
  const QRgb extreme = farthest(pixels_of(cells), cells.pixel(0, 0));
  const int range = difference(farthest(pixels_of(cells), extreme), extreme);
  return 3 * spread < range ? std::optional(cells) : std::nullopt;
}

/// The widths that a frame may have: 0, and each at which rings of one colour give way to another.
std::vector<int> frame_widths(const QImage& picture) {
  constexpr int kAnotherColour = 16;
  constexpr int kPointsOnASide = 32;
  std::vector<int> widths{0};
  QRgb outer = picture.pixel(0, 0);
  for (int width = 0; width <= std::min(picture.width(), picture.height()) / 8; ++width) {
    const QRect ring = picture.rect().adjusted(width, width, -width, -width);
    int others = 0;
    for (int point = 0; point < kPointsOnASide; ++point) {
      const int x = ring.left() + std::int64_t{point} * ring.width() / kPointsOnASide;
      const int y = ring.top() + std::int64_t{point} * ring.height() / kPointsOnASide;
      for (const QPoint at : {QPoint(x, ring.top()), {x, ring.bottom()}, {ring.left(), y}, {ring.right(), y}})
        others += difference(picture.pixel(at), outer) > kAnotherColour;
    }
    if (others == 0) continue;
    if (width == 0 || others < kPointsOnASide) break;
    widths.push_back(width);
    outer = picture.pixel(ring.topLeft());
  }
  return widths;
}

}  // namespace

std::optional<PixelArt> find_pixel_art(const QImage& picture, bool lossy) {
  const int longer = std::max(picture.width(), picture.height());
  for (int across = kSide; across >= 1; --across) {
    const int factor = longer / across;
    if (longer % across != 0 || picture.width() % factor != 0 || picture.height() % factor != 0) continue;
    std::optional<QImage> cells = exact_cells(picture, factor);
    if (!cells && lossy) cells = even_cells(picture, picture.rect(), picture.size() / factor);
    if (cells) return PixelArt{*cells, true};
  }
  for (const int frame : frame_widths(picture)) {
    const QRect area = picture.rect().adjusted(frame, frame, -frame, -frame);
    const double cell = (longer - 2.0 * frame) / kSide;
    const QSize count = area.size() / cell;
    if (count.isEmpty() || (cell < kSmallestWithMargin && count * std::floor(cell) != area.size())) continue;
    if (const auto cells = even_cells(picture, area, count)) return PixelArt{*cells, false};
  }
  return std::nullopt;
}

}  // namespace inkling
