#include "app/state/files/picture/ink_mask.h"

#include <array>

#include "app/state/files/picture/background.h"

namespace inkling {
namespace {

/// Tones that are closer than this are one tone.
constexpr int kOneTone = 24;

/// A tone is left out if the background has less than this share of its edge. Above it, the tones are strokes
/// of two colours, side by side. Paper is a tone itself, so there only what is well enclosed is left out.
constexpr double kMostExposedOnClear = 0.75;
constexpr double kMostExposedOnPaper = 0.125;

Plane of_tone(const Plane& within, const Plane& tones, InkPixels ink, int threshold) {
  return make_plane(within.size, [&](std::size_t at) {
    return within.levels[at] && (tones.levels[at] <= threshold) == (ink == InkPixels::kDark);
  });
}

/// The figure's dark part or its light part.
struct Part {
  InkPixels ink;
  double pixels = 0;
  double exposure = 0;  ///< The share of its edge that is against the background, and not the other part.
};

struct Parts {
  Part inner;  ///< The less exposed.
  Part outer;
  bool lines;  ///< The figure is all edge, so it has no inside whose detail could be lost.
};

Parts parts_of(const Scene& scene, int threshold) {
  constexpr int kBackground = 2;
  const Plane kinds = make_plane(scene.figure.size, [&](std::size_t at) {
    return scene.figure.levels[at] ? int{scene.tones.levels[at] > threshold} : kBackground;
  });
  std::array<std::array<double, 3>, 3> touches{};
  const std::size_t width = kinds.size.width();
  for (std::size_t at = 0; at < kinds.levels.size(); ++at) {
    if (at % width > 0) ++touches[kinds.levels[at]][kinds.levels[at - 1]];
    if (at >= width) ++touches[kinds.levels[at]][kinds.levels[at - width]];
  }
  std::array parts{Part{InkPixels::kDark}, Part{InkPixels::kLight}};
  for (const int kind : {0, 1}) {
    const double exposed = touches[kind][kBackground] + touches[kBackground][kind];
    parts[kind].pixels = kinds.count(kind);
    parts[kind].exposure = exposed / std::max(exposed + touches[0][1] + touches[1][0], 1.0);
  }
  if (parts[1].exposure <= parts[0].exposure) std::swap(parts[0], parts[1]);
  const double edges =
      touches[0][kBackground] + touches[1][kBackground] + touches[kBackground][0] + touches[kBackground][1];
  return {parts[0], parts[1], edges > touches[0][0] + touches[0][1] + touches[1][0] + touches[1][1]};
}

/// The tone to keep, if the other is a fill within an outline or a detail within a body.
std::optional<InkPixels> outer_tone(const Scene& scene, int threshold) {
  const auto [inner, outer, lines] = parts_of(scene, threshold);
  if (lines || inner.exposure >= (scene.paper_tone ? kMostExposedOnPaper : kMostExposedOnClear))
    return std::nullopt;
  if (!scene.paper_tone) return outer.ink;
  // Otherwise the outer tone is only the blurred edge between the inner one and the paper.
  const bool fill = (*scene.paper_tone <= threshold) == (inner.ink == InkPixels::kDark);
  const bool detail = scene.flat && outer.pixels > 2 * inner.pixels;
  return fill || detail ? std::optional(outer.ink) : std::nullopt;
}

InkMask guess_ink(const Scene& scene) {
  const Parting parting = part(scene.tones, scene.figure);
  const bool one_tone = parting.gap < kOneTone;
  if (const auto ink = one_tone ? std::nullopt : outer_tone(scene, parting.threshold))
    return {of_tone(scene.figure, scene.tones, *ink, parting.threshold), *ink, parting.threshold, true};

  const int middle = part(scene.tones, scene.opaque).threshold;
  // Nearly all of it differs from the paper, in many tones. So there is no paper.
  if (scene.doubtful && !one_tone && 4 * scene.figure.count(1) > 3 * scene.opaque.count(1))
    return {of_tone(scene.opaque, scene.tones, InkPixels::kDark, middle), InkPixels::kDark, middle, true};

  // All of the figure is ink. On paper, that is usually the same as its dark or its light pixels.
  InkMask mask{scene.figure, InkPixels::kSilhouette, middle, scene.doubtful || (scene.flat && !one_tone)};
  if (scene.paper_tone && (one_tone || !scene.flat))
    mask.ink = *scene.paper_tone > mask.threshold ? InkPixels::kDark : InkPixels::kLight;
  return mask;
}

}  // namespace

InkMask find_ink(const QImage& picture, const InkChoice& choice, bool blurred) {
  const Scene scene = separate(picture, blurred);
  InkMask guess = guess_ink(scene);
  if (!choice.ink && !choice.threshold) return guess;

  const InkPixels ink =
      choice.ink.value_or(guess.ink == InkPixels::kLight ? InkPixels::kLight : InkPixels::kDark);
  const int threshold = choice.threshold.value_or(guess.threshold);
  if (ink == InkPixels::kSilhouette) return {scene.figure, ink, threshold};
  return {of_tone(scene.opaque, scene.tones, ink, threshold), ink, threshold, !choice.ink && guess.guessed};
}

InkMask bitmap_ink(const QImage& picture, const InkChoice& choice) {
  constexpr int kMiddle = kLightestTone / 2;
  const bool light = choice.ink == InkPixels::kLight;
  const auto pixels = pixels_of(picture);
  return {make_plane(picture.size(), [&](std::size_t at) { return (qGreen(pixels[at]) > kMiddle) == light; }),
          light ? InkPixels::kLight : InkPixels::kDark, kMiddle};
}

}  // namespace inkling
