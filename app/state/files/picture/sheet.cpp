#include "app/state/files/picture/sheet.h"

#include <array>
#include <numeric>

#include "app/state/files/picture/background.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr int kWidestGap = 2;
constexpr std::int64_t kMostPixelsToGuess = 1 << 24;

struct Tiling {
  int side;
  int pitch;  ///< From one tile to the next.
  int columns;
  int rows;

  std::int64_t count() const { return std::int64_t{columns} * rows; }
  QRect tile(int index) const { return {index % columns * pitch, index / columns * pitch, side, side}; }
};

/// Nothing if pixels would be left over.
std::optional<Tiling> whole_tiling(QSize size, int side) {
  for (int gap = 0; gap <= kWidestGap; ++gap) {
    const int pitch = side + gap;
    if ((size.width() + gap) % pitch == 0 && (size.height() + gap) % pitch == 0)
      return Tiling{side, pitch, (size.width() + gap) / pitch, (size.height() + gap) / pitch};
  }
  return std::nullopt;
}

bool is_blank(const QImage& tile) {
  const QImage plain = tile.convertToFormat(QImage::Format_ARGB32_Premultiplied);
  return std::ranges::adjacent_find(pixels_of(plain), std::not_equal_to()) == pixels_of(plain).end();
}

/// The largest factor that the picture may have been scaled up by.
int scale_of(const QImage& picture) {
  int scale = std::gcd(picture.width(), picture.height());
  for (int y = 0; y < picture.height() && scale > 1; ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (x > 0 && picture.pixel(x, y) != picture.pixel(x - 1, y)) scale = std::gcd(scale, x);
      if (y > 0 && picture.pixel(x, y) != picture.pixel(x, y - 1)) scale = std::gcd(scale, y);
    }
  }
  return scale;
}

/// Whether neighbouring pixels are both in the figure far less often across a seam than within a tile.
bool has_seams(const Plane& figure, const Tiling& tiling) {
  std::array<double, 2> pairs{};  // Within a tile, and across a seam.
  std::array<double, 2> joined{};
  const auto add = [&](int place, bool both) {
    const bool seam = place % tiling.pitch == 0 || place % tiling.pitch >= tiling.side;
    ++pairs[seam];
    joined[seam] += both;
  };
  for (int y = 0; y < figure.size.height(); ++y) {
    const auto row = figure.row(y);
    for (int x = 0; x < figure.size.width(); ++x) {
      if (x > 0) add(x, row[x] && row[x - 1]);
      if (y > 0) add(y, row[x] && figure.row(y - 1)[x]);
    }
  }
  return 3 * joined[1] / pairs[1] < joined[0] / pairs[0];
}

/// Of a picture at a pixel a cell.
bool is_sheet(const QImage& picture, const Tiling& tiling) {
  const Plane figure = separate(picture.convertToFormat(QImage::Format_ARGB32)).figure;
  int used = 0;
  for (int index = 0; index < tiling.count(); ++index) {
    const QRect tile = tiling.tile(index);
    bool inked = false;
    for (int y = tile.top(); y <= tile.bottom(); ++y)
      inked = inked || std::ranges::count(figure.row(y).subspan(tile.left(), tile.width()), 1) > 0;
    used += inked;
  }
  if (used < 2 || 2 * used < tiling.count()) return false;
  const bool strip = used > 2 && (tiling.rows == 1 || tiling.columns == 1);
  return strip || has_seams(figure, tiling);
}

}  // namespace

bool may_be_sheet(QSize size) {
  const std::optional<Tiling> tiling = whole_tiling(size, kSide);
  return tiling && tiling->count() > 1 && tiling->count() <= kMaxFrames;
}

int guess_tile_side(const QImage& picture) {
  if (std::int64_t{picture.width()} * picture.height() > kMostPixelsToGuess) return 0;
  const int largest = scale_of(picture);
  for (int scale = largest; scale >= 1; --scale) {
    const QSize cells = picture.size() / scale;
    if (largest % scale != 0 || !may_be_sheet(cells)) continue;
    const std::optional<Tiling> tiling = whole_tiling(cells, kSide);
    if (!tiling || (scale > 1 && tiling->pitch > kSide)) continue;
    return is_sheet(picture.scaled(cells), *tiling) ? kSide * scale : 0;
  }
  return 0;
}

Frames cut_sheet(const Frame& sheet, int side) {
  const QSize size = sheet.picture.size();
  const std::optional<Tiling> whole = whole_tiling(size, side);
  const Tiling tiling = whole.value_or(Tiling{side, side, size.width() / side, size.height() / side});
  const std::string tiles = " tiles of " + size_text({side, side}).toStdString();
  if (tiling.count() > kMaxFrames) throw Error("it has more than " + std::to_string(kMaxFrames) + tiles);

  Frames frames;
  Frame tile = sheet;
  tile.native.reset();
  if (!whole) tile.add_guess("Pixels were left over at the right or the bottom of the sheet.");
  for (int index = 0; index < tiling.count(); ++index) {
    tile.picture = sheet.picture.copy(tiling.tile(index));
    if (!is_blank(tile.picture)) frames.push_back(tile);
  }
  if (frames.empty()) throw Error("it has no" + tiles + " with anything in them");
  return frames;
}

}  // namespace inkling
