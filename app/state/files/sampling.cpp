#include "app/state/files/sampling.h"

#include <QRect>
#include <array>
#include <numeric>

#include "core/grid/raster.h"

namespace inkling {
namespace {

/// An area of the mask, cut into at most 16 x 16 nearly equal blocks.
struct Blocks {
  std::array<std::int64_t, kCells> inked{};  ///< Pixels, by Cell::index().
  std::array<std::int64_t, kCells> area{};

  Blocks(const InkMask& mask, QRect within, QSize count) {
    const auto edge = [](std::int64_t block, int pixels, int blocks) { return block * pixels / blocks; };
    for (int y = 0; y < within.height(); ++y) {
      const auto row = mask.row(within.top() + y).subspan(within.left());
      const int block_row = (2LL * y + 1) * count.height() / (2LL * within.height());
      for (int x = 0; x < count.width(); ++x) {
        // A pixel belongs to the block that holds its centre.
        const auto first = row.begin() + (edge(2 * x, within.width(), count.width()) + 1) / 2;
        const auto last = row.begin() + (edge(2 * x + 2, within.width(), count.width()) + 1) / 2;
        const int index = Cell{x, block_row}.index();
        inked[index] += std::accumulate(first, last, 0);
        area[index] += last - first;
      }
    }
  }

  double coverage(Cell cell) const {
    return cell.on_grid() && area[cell.index()] > 0 ? 1.0 * inked[cell.index()] / area[cell.index()] : 0;
  }
};

/// Tries each factor that gives 16 cells or fewer. Of those that fit equally well, the smallest is right:
/// a drawing of ours may happen to consist of 2 x 2 blocks.
std::optional<Imported> unscaled(const InkMask& mask, Noise noise) {
  const int longer = std::max(mask.size.width(), mask.size.height());
  const std::int64_t ink = std::ranges::count(mask.pixels, 1);
  std::int64_t strays_to_beat = 1 + (noise == Noise::kLossy ? ink / 6 : 0);
  std::optional<Imported> best;
  for (int across = kSide; across >= 1 && strays_to_beat > 0; --across) {
    const int factor = longer / across;
    if (longer % across != 0 || mask.size.width() % factor != 0 || mask.size.height() % factor != 0) continue;
    const QSize count = mask.size / factor;
    const Blocks blocks(mask, {{0, 0}, mask.size}, count);
    Grid sprite;
    std::int64_t strays = 0;
    bool clear_cut = true;  // Compression frays a block's edge, but never parts it down the middle.
    for (int index = 0; index < kCells; ++index) {
      sprite.set(Cell::at(index), 2 * blocks.inked[index] > blocks.area[index]);
      const std::int64_t minority = std::min(blocks.inked[index], blocks.area[index] - blocks.inked[index]);
      strays += minority;
      clear_cut = clear_cut && 3 * minority <= blocks.area[index];
    }
    if (clear_cut && strays < strays_to_beat) {
      strays_to_beat = strays;
      best = centred(sprite, count);
    }
  }
  return best;
}

QRect ink_bounds(const InkMask& mask) {
  QRect box;
  for (int y = 0; y < mask.size.height(); ++y) {
    const auto row = mask.row(y);
    const int left = std::ranges::find(row, 1) - row.begin();
    if (left == mask.size.width()) continue;
    const int right = row.rend() - std::find(row.rbegin(), row.rend(), 1);
    box |= QRect(left, y, right - left, 1);
  }
  return box;
}

Imported fitted(const InkMask& mask) {
  // A small figure on a large sheet would shrink to a blot, so its margins go.
  const QRect box = ink_bounds(mask);
  const bool small = !box.isEmpty() && 2 * std::max(box.width(), box.height()) <
                                           std::max(mask.size.width(), mask.size.height());
  const QRect within = small ? box : QRect({0, 0}, mask.size);
  const double pixels_in_cell = std::max({within.width(), within.height(), kSide}) / double{kSide};
  const QSize count = (within.size() / pixels_in_cell).expandedTo({1, 1});
  const Blocks blocks(mask, within, count);

  // Each cell is judged against the fullest one near it, so that thin lines survive beside filled areas.
  Grid sprite;
  for (int index = 0; index < kCells; ++index) {
    const Cell cell = Cell::at(index);
    double fullest = 0;
    for (int near = 0; near < 9; ++near) {
      fullest = std::max(fullest, blocks.coverage({cell.x + near % 3 - 1, cell.y + near / 3 - 1}));
    }
    const bool speck = 2.0 * blocks.inked[index] < pixels_in_cell;
    sprite.set(cell, !speck && 2 * blocks.coverage(cell) >= fullest);
  }
  Imported imported = centred(sprite, count);
  imported.note = QString("The %1 x %2 picture was fitted to the 16 x 16 grid, so detail may be lost.")
                      .arg(mask.size.width())
                      .arg(mask.size.height());
  return imported;
}

}  // namespace

Imported sample(const InkMask& mask, Noise noise) {
  if (auto exact = unscaled(mask, noise)) return *exact;
  return fitted(mask);
}

Imported centred(const Grid& sprite, QSize size) {
  Imported imported;
  imported.drawing.ink = shifted(sprite, (kSide - size.width()) / 2, (kSide - size.height()) / 2);
  if (size != QSize(kSide, kSide)) {
    imported.note =
        QString("The %1 x %2 sprite was centred on the grid.").arg(size.width()).arg(size.height());
  }
  return imported;
}

}  // namespace inkling
