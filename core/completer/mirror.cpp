#include "core/completer/mirror.h"

#include <algorithm>

#include "core/completer/likeness.h"
#include "core/completer/tuning.h"
#include "core/grid/region.h"

namespace inkling {
namespace {

using namespace tuning;

/// The image, less the stretches that run beside a line that is there already, a cell off.
Grid not_doubled(const Grid& image, const Grid& ink, const Reflection& reflection, Axis axis) {
  if (reflection.inexact == 0) return image - ink;
  const Grid astray = ink - reflection.near_side;
  const Grid beside = dilated(astray | mirrored(astray - mirrored(ink, axis), axis));
  return (image & dilated(image - beside - ink)) - ink;
}

}  // namespace

Reflection::Reflection(const Grid& ink, Axis axis) : near_side(first_half(axis)) {
  const Grid second_half = ~first_half({axis.sum - 1, axis.upright});
  if ((ink & second_half).count() > (ink & near_side).count()) near_side = second_half;
  const Grid image = mirrored(ink, axis);
  const Grid beyond = ink - near_side;
  past = beyond.count();
  inexact = (beyond - image).count();
  alone = (beyond - dilated(image)).count();
  skipped = ((image - ink) & box_cells(bounds(ink))).count();
  lost = ink.count() - image.count();
}

std::vector<MirrorImage> mirror_images(const Ink& ink, const Heat& heat) {
  std::vector<std::pair<float, MirrorImage>> found;
  const Box& box = ink.box();
  for (const bool upright : {true, false}) {
    // An icon may have a column of paper down its middle.
    const int first = std::max(2 * (upright ? box.left : box.top) - 2, 1);
    const int last = std::min(2 * (upright ? box.right : box.bottom) + 2, 2 * kSide - 3);
    for (Axis axis{first, upright}; axis.sum <= last; ++axis.sum) {
      const Reflection reflection(ink.grid(), axis);
      const int misfits = ink.filled() ? reflection.inexact : reflection.alone;
      if (reflection.lost > 0 || misfits > kMostUnmirrored * ink.size()) continue;
      const Grid image = mirrored(ink.grid(), axis);
      const Grid cells = ink.filled() ? image - ink.grid() : not_doubled(image, ink.grid(), reflection, axis);
      if (cells.empty()) continue;
      const bool exact = reflection.inexact + reflection.skipped == 0;
      found.push_back({heat.agreement(cells) + (exact ? 1.0F : 0.0F), {axis, cells}});
    }
  }
  std::ranges::stable_sort(found, std::greater{}, [](const auto& pair) { return pair.first; });
  std::vector<MirrorImage> images;
  for (std::size_t i = 0; i < found.size() && static_cast<int>(i) < kMirrorsKept; ++i)
    images.push_back(found[i].second);
  return images;
}

Axis likeliest_axis(const Ink& ink, const Grid& ghost, bool upright) {
  const Footprint whole(ink.grid() | ghost);
  const int middle = axis_of(bounds(whole.cells), upright).sum;
  const std::array<Axis, 3> axes{{{middle, upright}, {middle - 1, upright}, {middle + 1, upright}}};
  return std::ranges::max(axes, {}, [&](Axis axis) {
    // The ink's own word counts for more than the ghost's.
    const Reflection reflection(ink.grid(), axis);
    const Grid image = mirrored(whole.cells, axis);
    const int agreeing = (image & whole.cells).count() + (image & whole.around).count();
    return agreeing + reflection.past - 3 * (reflection.inexact + reflection.lost);
  });
}

Grid evened_out(const Grid& ghost, const Grid& ink, Axis axis) {
  const Reflection reflection(ink, axis);
  // Where the far side is drawn and the near side is not, its image takes the ghost's place.
  const Grid echo = mirrored(ink - reflection.near_side, axis) - ink;
  const Grid half = ghost & reflection.near_side;
  const Grid kept = half & dilated(half - dilated(echo));
  const Grid whole = ink | kept;
  return not_doubled(whole | mirrored(whole, axis), ink, reflection, axis);
}

}  // namespace inkling
