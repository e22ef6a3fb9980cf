#include "core/completer/ghost.h"

#include <algorithm>
#include <optional>

#include "core/completer/ruler.h"
#include "core/shapes/order.h"

namespace inkling {
namespace {

using namespace tuning;

/// Where a line that stops at `point` should meet the ink: at a loose end if one is in reach.
std::optional<Point> joint(Point point, const Ink& ink, float reach) {
  std::optional<Point> best;
  float least = reach + 1;
  for (const Cell end : ink.ends()) {
    const float distance = length(centre_of(end) - point);
    if (distance < least) {
      least = distance;
      best = centre_of(end);
    }
  }
  if (!best && length(ink.nearest(point) - point) < reach) best = ink.nearest(point);
  return best;
}

/// Moves the stroke's first point onto the ink, if that is in reach. The points after it follow less and
/// less.
bool join(Stroke& stroke, const Ink& ink, float reach) {
  const auto target = joint(stroke.front(), ink, reach);
  if (!target) return false;
  const Point move = *target - stroke.front();
  const float give = std::min(kGive, length(stroke));
  Point last = stroke.front();
  float walked = 0;
  for (Point& point : stroke) {
    walked += length(point - last);
    last = point;
    if (walked >= give) break;
    point = point + move * (1 - walked / give);
  }
  return true;
}

/// Beads `first` to `last` as a line that meets the ink, cut at the form's corners.
RuledLine line_of(const Fit& fit, const Beads& beads, int first, int last, const Ink& ink) {
  Stroke stroke;
  for (int i = first; i <= last; ++i) stroke.push_back(clamped_to_grid(beads[i]));
  RuledLine line;
  if (const float span = length(stroke); span > 1.5F) {
    // A short line that reached far for the ink would lose its own shape.
    const auto reach = [&](int bead) {
      return fit.drawn[bead] ? kReachOfCut : std::min(kReachOfTip, span / 3);
    };
    line.starts_on_ink = join(stroke, ink, reach(first));
    std::ranges::reverse(stroke);
    line.ends_on_ink = join(stroke, ink, reach(last));
    std::ranges::reverse(stroke);
  }
  for (int from = first, to = std::min(first + 1, last); to <= last; ++to) {
    if (to < last && !fit.pattern->is_corner[to]) continue;
    Stroke in_form;
    for (int i = from; i <= to; ++i) in_form.push_back(fit.pattern->bead(i));
    const bool straight = simplified(in_form, kStraightness).size() <= 2;
    line.pieces.push_back(
        {.points = {stroke.begin() + (from - first), stroke.begin() + (to - first + 1)},
         .heading = straight ? std::optional(in_form.back() - in_form.front()) : std::nullopt});
    from = to;
  }
  return line;
}

/// The line's cells, less those in the middle of a stretch beside the ink.
Grid clear_of(const Grid& line, const Grid& ink) {
  constexpr int kLongestBridge = 4;  // A dot, or a line over a small gap, has no cell that is clear.
  const Grid clear = line - dilated(ink);
  if (clear.empty()) return line.count() <= kLongestBridge ? line - ink : Grid{};
  return (line & dilated(clear)) - ink;
}

/// Whether the cell's neighbours hold together without it.
bool is_spare(const Grid& grid, Cell cell) {
  std::uint8_t around = neighbours(grid, cell);
  const std::uint8_t sides = around & 0x55;
  around |= std::rotl(sides, 1) & std::rotr(sides, 1);  // Two sides touch across the corner between them.
  return std::popcount(static_cast<std::uint8_t>(around & ~std::rotl(around, 1))) == 1;
}

/// Takes out the cells that no line needs: in blots, thickening a joint with the ink, and spurs of one cell.
void thin(Grid& ghost, const Grid& ink) {
  for_each_cell(blots(ghost), [&](Cell corner) {
    for (int i = 0; i < 4 && blots(ghost).test(corner); ++i) {
      const Cell cell{corner.x + i % 2, corner.y + i / 2};
      if (is_spare(ghost | ink, cell)) ghost.set(cell, false);
    }
  });
  for_each_cell(ghost & dilated(ink), [&](Cell cell) {
    constexpr std::uint8_t kCorners = 0xaa;
    const std::uint8_t inked = neighbours(ink, cell);
    const std::uint8_t own = neighbours(ghost, cell);
    const bool thickens = std::popcount(inked) > 1 && (inked & kCorners) != 0 && (own & kCorners) != 0;
    const bool spur = own == 0 && std::popcount(inked) <= 2;
    if ((thickens || spur) && is_spare(ghost | ink, cell)) ghost.set(cell, false);
  });
}

}  // namespace

std::vector<Grid> missing_strokes(const Fit& fit, const Beads& beads, const Ink& ink) {
  const PerBead<bool>& starts_stroke = fit.pattern->starts_stroke;
  std::vector<Grid> strokes;
  Grid ghost;
  for (int first = 0; first < kBeads; ++first) {
    if (fit.drawn[first]) continue;
    int stop = first + 1;
    while (stop < kBeads && !fit.drawn[stop] && !starts_stroke[stop]) ++stop;
    // It takes in the drawn bead at either end, if the stroke runs on.
    const int last = stop < kBeads && !starts_stroke[stop] ? stop : stop - 1;
    const RuledLine line = line_of(fit, beads, starts_stroke[first] ? first : first - 1, last, ink);
    ghost = ghost | strokes.emplace_back(clear_of(ruled(line), ink.grid()) - ghost);
    first = stop - 1;
  }
  thin(ghost, ink.grid());
  for (Grid& stroke : strokes) stroke = stroke & ghost;
  return strokes;
}

}  // namespace inkling
