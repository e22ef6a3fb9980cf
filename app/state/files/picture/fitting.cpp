#include "app/state/files/picture/fitting.h"

#include <QRect>
#include <array>
#include <numeric>

namespace inkling {
namespace {

/// An area of the mask, cut into at most 16 x 16 nearly equal blocks.
struct Blocks {
  std::array<std::int64_t, kCells> inked{};  ///< Pixels, by Cell::index().
  std::array<std::int64_t, kCells> area{};

  Blocks(const Plane& mask, QRect within, QSize count) {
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

QRect ink_bounds(const Plane& mask) {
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

}  // namespace

CornerInk as_it_is(const Plane& mask) {
  CornerInk sprite{{}, mask.size};
  for (int y = 0; y < mask.size.height(); ++y) {
    for (int x = 0; x < mask.size.width(); ++x) sprite.ink.set({x, y}, mask.row(y)[x] != 0);
  }
  return sprite;
}

CornerInk fitted(const Plane& mask) {
  // The margins go if the figure would shrink to a blot, or if it fits the grid without them.
  const QRect box = ink_bounds(mask);
  const int extent = std::max(box.width(), box.height());
  const bool small =
      extent > 0 && (extent <= kSide || 2 * extent < std::max(mask.size.width(), mask.size.height()));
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
  return {sprite, count};
}

}  // namespace inkling
