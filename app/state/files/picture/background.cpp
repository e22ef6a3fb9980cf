#include "app/state/files/picture/background.h"

#include <array>
#include <tuple>

#include "core/grid/raster.h"

namespace inkling {
namespace {

// Differences of colour, out of 255.
constexpr int kRounding = 2;
constexpr int kJustVisible = 12;
constexpr int kNearlyEqual = 32;  ///< Compression turns one colour into many.

constexpr int kDarkTone = 64;

/// Transparency is the background once it is one pixel in this many. Less is only a flaw in the paper.
constexpr int kClearOneIn = 8;

int distance(QRgb a, QRgb b) {
  return std::max(std::max(std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b))),
                  std::abs(qBlue(a) - qBlue(b)));
}

/// The picture at no more than 16 x 16 points, which a thin frame or a ruled line does not show in.
class Thumbnail {
 public:
  Thumbnail(const QImage& picture, const Plane& opaque_pixels) {
    const QSize size = picture.size().boundedTo({kSide, kSide});
    for (int y = 0; y < size.height(); ++y) {
      for (int x = 0; x < size.width(); ++x) {
        const QPoint point((2LL * x + 1) * picture.width() / (2 * size.width()),
                           (2LL * y + 1) * picture.height() / (2 * size.height()));
        colours_[Cell{x, y}.index()] = picture.pixel(point);
        opaque.set({x, y}, opaque_pixels.row(point.y())[point.x()] != 0);
        border.set({x, y}, x == 0 || y == 0 || x == size.width() - 1 || y == size.height() - 1);
      }
    }
    border = (border & opaque).empty() ? opaque : border & opaque;
  }

  Grid near(QRgb colour, int tolerance = kNearlyEqual) const {
    Grid cells;
    for_each_cell(opaque, [&](Cell cell) { cells.set(cell, distance(at(cell), colour) <= tolerance); });
    return cells;
  }

  /// A tie goes to the first in reading order.
  QRgb commonest(const Grid& among) const {
    std::vector<QRgb> candidates;
    for_each_cell(among, [&](Cell cell) {
      if (std::ranges::find(candidates, at(cell)) == candidates.end()) candidates.push_back(at(cell));
    });
    if (candidates.empty()) return colours_.front();
    QRgb best = candidates.front();
    std::pair<int, int> most;
    for (const QRgb colour : candidates) {
      const std::pair votes((near(colour) & among).count(), (near(colour, kRounding) & among).count());
      if (votes > most) std::tie(most, best) = std::tie(votes, colour);
    }
    return best;
  }

  Grid opaque;
  Grid border;

 private:
  QRgb at(Cell cell) const { return colours_[cell.index()]; }

  std::array<QRgb, kCells> colours_{};
};

/// Whether most of the cells lie in no two-by-two block.
bool is_lines(const Grid& cells) {
  Grid blocks = blots(cells);
  blocks = blocks | shifted(blocks, 1, 0);
  return 2 * (blocks | shifted(blocks, 0, 1)).count() < cells.count();
}

struct Paper {
  QRgb colour;
  bool doubtful;
};

/// The border's commonest colour, unless that is only dark lines around a commoner one.
Paper find_paper(const Thumbnail& picture) {
  const QRgb outer = picture.commonest(picture.border);
  const QRgb overall = picture.commonest(picture.opaque);
  const Grid cells = picture.near(outer);
  if (distance(outer, overall) > kNearlyEqual && picture.near(overall).count() > cells.count())
    return {tone_of(outer) < tone_of(overall) && is_lines(cells) ? overall : outer, true};
  // A dense drawing in black that runs along the border looks much like a light one on dark paper.
  const auto under_two_thirds = [&](const Grid& of) { return 3 * (cells & of).count() < 2 * of.count(); };
  return {outer, under_two_thirds(picture.border) ||
                     (tone_of(outer) < kDarkTone && under_two_thirds(picture.opaque))};
}

/// The tones as they would be under even light. The paper's tone at a place is the median around it.
Plane evenly_lit(const Plane& tones, int paper_tone) {
  constexpr int kBlocks = 8;
  const auto [width, height] = std::pair(tones.size.width(), tones.size.height());
  QImage medians(kBlocks, kBlocks, QImage::Format_RGB32);
  for (int block = 0; block < kBlocks * kBlocks; ++block) {
    const int column = block % kBlocks;
    const int row = block / kBlocks;
    std::vector<std::uint8_t> levels;
    for (int y = row * height / kBlocks; y < (row + 1) * height / kBlocks; ++y) {
      const auto part = tones.row(y).subspan(column * width / kBlocks, width / kBlocks);
      levels.insert(levels.end(), part.begin(), part.end());
    }
    const auto median = levels.begin() + std::ssize(levels) / 2;
    std::ranges::nth_element(levels, median);
    medians.setPixel(column, row, qRgb(*median, *median, *median));
  }
  const QImage light = medians.scaled(tones.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  const auto lights = pixels_of(light);
  return make_plane(tones.size, [&](std::size_t at) {
    return std::clamp(tones.levels[at] - qBlue(lights[at]) + paper_tone, 0, 255);
  });
}

/// Shading has no one colour of paper. The contrast with it may be of colour, of tone, or of tone under even
/// light, and we take whichever parts most cleanly. Returns the threshold for `contrast`.
int choose_contrast(Scene& scene, int paper_tone, Plane& contrast) {
  constexpr int kSmallestPhotograph = 64;
  Parting best = part(contrast, scene.opaque);
  const auto is_better = [&](const Plane& tones) {
    Plane other =
        make_plane(tones.size, [&](std::size_t at) { return std::abs(tones.levels[at] - paper_tone); });
    const Parting parting = part(other, scene.opaque);
    if (parting.gap <= kJustVisible || parting.cleanness <= best.cleanness) return false;
    best = parting;
    contrast = std::move(other);
    return true;
  };
  is_better(scene.tones);
  if (std::min(contrast.size.width(), contrast.size.height()) >= kSmallestPhotograph) {
    if (Plane even = evenly_lit(scene.tones, paper_tone); is_better(even)) scene.tones = std::move(even);
  }
  scene.doubtful = scene.doubtful || (best.gap > kJustVisible && !best.clear_cut);
  return std::max(best.threshold, kJustVisible);
}

}  // namespace

Scene separate(const QImage& picture, bool blurred) {
  const auto pixels = pixels_of(picture);
  const QSize size = picture.size();
  const int half_alpha = qAlpha(std::ranges::max(pixels)) / 2;  // Alpha is the highest byte.
  const Plane opaque = make_plane(size, [&](std::size_t at) { return qAlpha(pixels[at]) > half_alpha; });
  Scene scene{opaque, opaque, make_plane(size, [&](std::size_t at) { return tone_of(pixels[at]); })};
  const std::int64_t clear = opaque.count(0);
  if (clear * kClearOneIn >= std::ssize(pixels)) return scene;

  const Paper paper = find_paper(Thumbnail(picture, opaque));
  Plane contrast = make_plane(
      size, [&](std::size_t at) { return opaque.levels[at] * distance(pixels[at], paper.colour); });
  const int highest = std::ranges::max(contrast.levels);
  if (clear > 0 && highest <= kJustVisible) return scene;  // One tone, with holes in it.

  scene.paper_tone = tone_of(paper.colour);
  scene.doubtful = paper.doubtful;
  // On paper of one colour, even a pale colour is a part of the figure.
  int threshold = std::clamp(highest / 2, kRounding, kJustVisible);
  const auto is_noise = [&](int level) { return level > kRounding && level <= threshold; };
  scene.flat = !blurred && std::ranges::none_of(contrast.levels, is_noise);
  if (!scene.flat) threshold = choose_contrast(scene, *scene.paper_tone, contrast);
  scene.figure =
      make_plane(size, [&](std::size_t at) { return opaque.levels[at] && contrast.levels[at] > threshold; });
  return scene;
}

}  // namespace inkling
