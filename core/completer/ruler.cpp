#include "core/completer/ruler.h"

#include "core/completer/tuning.h"
#include "core/shapes/order.h"

namespace inkling {
namespace {

using namespace tuning;

constexpr float kShortest = 1.5F;  // A shorter piece has no slope to speak of.
constexpr float kLevelInForm = 0.07F;

/// One coordinate of each corner, with the corners that must share it joined into runs.
void make_equal(std::vector<Point>& corners, const std::vector<bool>& shared, float Point::*axis,
                const RuledLine& line) {
  for (std::size_t first = 0, last = 0; first < corners.size(); first = ++last) {
    float sum = corners[first].*axis;
    while (last < shared.size() && shared[last]) sum += corners[++last].*axis;
    const bool held_first = first == 0 && line.starts_on_ink;
    const bool held_last = last + 1 == corners.size() && line.ends_on_ink;
    // An end that moves by one cell still touches the ink.
    if (held_first && held_last && std::abs(corners[first].*axis - corners[last].*axis) > 2) continue;
    const float value = held_first == held_last ? sum / static_cast<float>(last - first + 1)
                                                : corners[held_first ? first : last].*axis;
    for (std::size_t i = first; i <= last; ++i) corners[i].*axis = value;
  }
}

/// For each piece, whether its two ends should have the same value of this coordinate.
std::vector<bool> nearly_equal(const RuledLine& line, float Point::*axis) {
  std::vector<bool> equal;
  for (const auto& [points, heading] : line.pieces) {
    const Point step = points.back() - points.front();
    const bool so_in_form = heading && std::abs((*heading).*axis) < kLevelInForm * length(*heading);
    const float slope = so_in_form ? kLevelSlopeOfForm : kLevelSlope;
    equal.push_back(heading && length(step) > kShortest && std::abs(step.*axis) < slope * length(step));
  }
  return equal;
}

/// Moves a loose end by a cell, if that makes its piece an exact diagonal.
void make_diagonal(Point& end, Point other) {
  const Point step = end - other;
  const float shorter = std::min(std::abs(step.x), std::abs(step.y));
  if (shorter >= 2 && std::abs(std::abs(step.x) - std::abs(step.y)) == 1)
    end = other + Point{std::copysign(shorter, step.x), std::copysign(shorter, step.y)};
}

/// The curve with its tremor taken out, and its ends at these points.
Stroke smoothed(const Stroke& points, Point from, Point to) {
  Stroke curve = points;
  const auto steps = static_cast<float>(points.size() - 1);
  for (std::size_t i = 0; i < points.size(); ++i) {
    // This kernel keeps a parabola as it is, so a ring does not shrink.
    if (i >= 2 && i + 2 < points.size()) {
      curve[i] = (points[i] * 10 + (points[i - 1] + points[i + 1]) * 4 - points[i - 2] - points[i + 2]) *
                 (1 / 16.0F);
    }
    curve[i] = curve[i] + between(from - points.front(), to - points.back(), static_cast<float>(i) / steps);
  }
  return curve;
}

}  // namespace

Grid ruled(const RuledLine& line) {
  std::vector<Point> corners{line.pieces.front().points.front()};
  for (const auto& piece : line.pieces) corners.push_back(piece.points.back());
  const bool closed = corners.size() > 3 && length(corners.back() - corners.front()) < kShortest;
  for (const auto axis : {&Point::x, &Point::y}) make_equal(corners, nearly_equal(line, axis), axis, line);
  for (Point& corner : corners) corner = centre_of(nearest_cell(corner));
  if (closed) {
    if (!line.ends_on_ink) corners.back() = corners.front();
  } else {
    if (!line.ends_on_ink && line.pieces.back().heading) make_diagonal(corners.back(), corners.end()[-2]);
    if (!line.starts_on_ink && line.pieces.front().heading) make_diagonal(corners[0], corners[1]);
  }

  Grid cells;
  for (std::size_t i = 0; i < line.pieces.size(); ++i) {
    const auto& [points, heading] = line.pieces[i];
    const Stroke piece =
        heading ? Stroke{corners[i], corners[i + 1]} : smoothed(points, corners[i], corners[i + 1]);
    cells = cells | grid_of(neat_cells(piece));
  }
  return cells;
}

Grid neatened(const Stroke& stroke, float slack) {
  Grid cells;
  for (const Stroke& piece : pieces_of(simplified(stroke, slack))) cells = cells | grid_of(neat_cells(piece));
  return cells;
}

}  // namespace inkling
