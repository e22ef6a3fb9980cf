#include "app/state/files/ink_mask.h"

#include <QHash>
#include <algorithm>
#include <array>

#include "core/error.h"

namespace inkling {
namespace {

using Histogram = std::array<std::int64_t, 256>;

/// A level from 0 to 255 for each pixel.
struct Levels {
  InkMask plane;
  Histogram histogram{};

  int distinct() const { return 256 - std::ranges::count(histogram, 0); }
  int lowest() const { return std::ranges::find_if(histogram, std::identity{}) - histogram.begin(); }
  int highest() const {
    return histogram.rend() - std::find_if(histogram.rbegin(), histogram.rend(), std::identity{}) - 1;
  }

  template <typename IsInk>
  InkMask to_mask(IsInk is_ink) && {
    for (std::uint8_t& pixel : plane.pixels) pixel = is_ink(pixel);
    return std::move(plane);
  }
};

/// Converts a strip at a time, so that a large picture is never in memory twice.
template <typename Level>
Levels measure(const QImage& picture, Level level) {
  constexpr int kStripPixels = 1 << 16;
  const int width = picture.width();
  const int strip_rows = std::max(kStripPixels / width, 1);
  Levels levels{
      .plane = {picture.size(), std::vector<std::uint8_t>(std::size_t{1} * width * picture.height())}};
  std::uint8_t* out = levels.plane.pixels.data();
  for (int top = 0; top < picture.height(); top += strip_rows) {
    const int rows = std::min(strip_rows, picture.height() - top);
    const QImage strip = picture.copy(0, top, width, rows).convertToFormat(QImage::Format_ARGB32);
    if (strip.isNull()) throw Error("the picture is too large for the memory");
    out = std::ranges::transform(std::span(reinterpret_cast<const QRgb*>(strip.constBits()), width * rows),
                                 out, level)
              .out;
  }
  for (const std::uint8_t pixel : levels.plane.pixels) ++levels.histogram[pixel];
  return levels;
}

int distance(QRgb a, QRgb b) {
  return std::max(std::max(std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b))),
                  std::max(std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))));
}

/// Nearly equal colours vote for each other, because compression turns one colour into many.
QRgb commonest_border_colour(const QImage& picture) {
  constexpr int kNearlyEqual = 32;
  constexpr int kCandidates = 64;
  constexpr int kMostVotesOfASide = 4096;
  QHash<QRgb, int> votes;
  const auto vote = [&](int x, int y) { ++votes[picture.pixel(x, y) | ~RGB_MASK]; };
  // A corner votes with both its sides, so that the result is the same at every scale.
  const int step = 1 + std::max(picture.width(), picture.height()) / kMostVotesOfASide;
  for (int x = 0; x < picture.width(); x += step) {
    for (const int y : {0, picture.height() - 1}) vote(x, y);
  }
  for (int y = 0; y < picture.height(); y += step) {
    for (const int x : {0, picture.width() - 1}) vote(x, y);
  }

  // A tie goes to the top left corner, whether the picture is light or dark.
  const QRgb corner = picture.pixel(0, 0);
  QList<QRgb> colours = votes.keys();
  std::ranges::sort(colours, {}, [&](QRgb c) { return std::tuple(-votes.value(c), distance(c, corner), c); });
  return std::ranges::max(colours.mid(0, kCandidates), {}, [&](QRgb candidate) {
    int support = 0;
    for (const auto [colour, count] : votes.asKeyValueRange()) {
      if (distance(colour, candidate) <= kNearlyEqual) support += count;
    }
    return support;
  });
}

/// The level that best parts the pixels into two groups (Otsu's method); of several, the middle one.
int parting_level(const Histogram& histogram) {
  double count = 0;
  double sum = 0;
  for (int level = 0; level < 256; ++level) {
    count += histogram[level];
    sum += histogram[level] * level;
  }
  double count_below = 0;
  double sum_below = 0;
  double best = 0;
  int first = 0;
  int last = 0;
  for (int level = 0; level < 255; ++level) {
    count_below += histogram[level];
    sum_below += histogram[level] * level;
    if (count_below == 0 || count_below == count) continue;
    const double gap = (sum - sum_below) / (count - count_below) - sum_below / count_below;
    const double spread = count_below * (count - count_below) * gap * gap;
    if (spread > best) first = level;
    if (spread >= best) last = level;
    best = std::max(best, spread);
  }
  return (first + last) / 2;
}

}  // namespace

std::optional<InkMask> mask_of_colour(const QImage& picture, QRgb ink) {
  constexpr int kThirdColour = 2;
  std::optional<QRgb> background;
  Levels levels = measure(picture, [&](QRgb pixel) {
    if (pixel == ink) return 1;
    if (qAlpha(pixel) == 0) pixel = 0;
    if (!background) background = pixel;
    return pixel == *background ? 0 : kThirdColour;
  });
  if (levels.highest() == kThirdColour) return std::nullopt;
  return std::move(levels.plane);
}

InkMask mask_against_background(const QImage& picture, Noise noise) {
  if (picture.hasAlphaChannel()) {
    Levels alpha = measure(picture, [](QRgb pixel) { return qAlpha(pixel); });
    const int half = alpha.highest() / 2;
    if (alpha.lowest() <= half) return std::move(alpha).to_mask([half](int level) { return level > half; });
  }

  const QRgb background = commonest_border_colour(picture);
  Levels contrast =
      measure(picture, [background](QRgb pixel) { return distance(pixel | ~RGB_MASK, background); });
  // In art of a few flat colours, even a pale one is ink. Shaded pictures are parted into two groups.
  constexpr int kFewColours = 32;
  constexpr int kJustVisible = 12;
  const int threshold = noise == Noise::kNone && contrast.distinct() <= kFewColours
                            ? std::min(contrast.highest() / 2, kJustVisible)
                            : std::max(parting_level(contrast.histogram), kJustVisible);
  return std::move(contrast).to_mask([threshold](int level) { return level > threshold; });
}

}  // namespace inkling
