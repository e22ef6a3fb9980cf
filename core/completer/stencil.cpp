#include "core/completer/stencil.h"

#include "core/completer/completer.h"
#include "core/completer/tuning.h"
#include "core/grid/region.h"

namespace inkling {
namespace {

using namespace tuning;

/// Any large picture covers a small filled one. It must also leave the ink's holes and edges as they are, all
/// but the edge at which the work stopped. Scattered cells have neither.
bool keeps_the_outline(const Grid& picture, const Ink& ink) {
  if (!ink.filled()) return true;
  const Box& box = ink.box();
  const Grid within = box_cells({box.left + 1, box.top + 1, box.right - 1, box.bottom - 1});
  const Grid edge = rim(ink.grid());
  return ((picture - ink.grid()) & within).count() <= kMostSmothered * ink.size() &&
         (edge & rim(picture)).count() >= kLeastSharedRim * edge.count();
}

/// Keeps the placing that has the fewest strays and, of those, suits the heat best.
struct Contest {
  const Ink& ink;
  const Heat& heat;
  int most_strays;
  std::optional<Placing> best{};
  float best_merit = -1e9F;

  void enter(const Grid& picture) {
    const int strays = (ink.grid() - picture).count();
    if (strays > most_strays || !keeps_the_outline(picture, ink)) return;
    const Grid cells = picture - ink.grid();
    float merit = -static_cast<float>(2 * strays);
    for_each_cell(cells, [&](Cell cell) { merit += heat.at(cell) - kAreaThreshold; });
    if (merit <= best_merit) return;
    best = {cells, strays};
    best_merit = merit;
  }
};

}  // namespace

std::optional<Placing> place_stencil(const Grid& picture, const Ink& ink, const Heat& heat) {
  Contest contest{ink, heat, static_cast<int>(kMostOffStencil * ink.size())};
  if (picture.count() < ink.size() - contest.most_strays) return {};
  const Box own = bounds(picture);
  const Box& box = ink.box();
  for (int top = std::max(box.bottom - own.bottom, 0); top <= std::min(box.top, kSide - own.height());
       ++top) {
    for (int left = std::max(box.right - own.right, 0); left <= std::min(box.left, kSide - own.width());
         ++left)
      contest.enter(shifted(picture, left, top));
  }
  return contest.best;
}

std::optional<Placing> place_solid(const Shape& shape, const Ink& ink, const Heat& heat) {
  // Each side that the ink does not fix may lie a cell further in or out.
  const Box likely = bounds(ink.grid() | likely_area(ink, heat));
  std::vector<Box> boxes{likely};
  for (const auto side : {&Box::left, &Box::top, &Box::right, &Box::bottom}) {
    for (const int step : {-1, 1}) {
      Box box = likely;
      box.*side += step;
      if (likely.*side != ink.box().*side && box.*side >= 0 && box.*side < kSide) boxes.push_back(box);
    }
  }
  Contest contest{ink, heat, static_cast<int>(kMostOffArea * ink.size())};
  for (const Box& box : boxes) contest.enter(clean_version(shape, box, true));
  if (!contest.best) return {};

  // Where the ink's own edge is a little inside the picture's, it is left as it was drawn.
  Grid& cells = contest.best->cells;
  cells = cells & dilated(cells - dilated(ink.grid()));
  return contest.best;
}

Grid likely_area(const Ink& ink, const Heat& heat) {
  const Grid rough = ink.grid() | thresholded(heat.probabilities(), ink.grid(), kAreaThreshold);
  Grid smooth = ink.grid();
  for_each_cell(dilated(rough) - ink.grid(), [&](Cell cell) {
    smooth.set(cell, std::popcount(neighbours(rough, cell)) >= (rough.test(cell) ? 3 : 6));
  });
  Grid area;
  for (const Grid& part : components(smooth)) {
    if (!(part & ink.grid()).empty()) area = area | part;
  }
  return area - ink.grid();
}

}  // namespace inkling
