#include "core/shapes/path.h"

#include <algorithm>
#include <numbers>

namespace inkling {
namespace {

constexpr int kStepsInCurve = 4;

Point unit(Point step) { return step * (1 / std::max(length(step), 1e-6F)); }

/// The way that the stroke heads as it passes a smooth knot.
Point heading(std::span<const Knot> knots, std::size_t at) {
  return unit(unit(knots[at].point - knots[at - 1].point) + unit(knots[at + 1].point - knots[at].point));
}

/// The heading at one end of a circular arc, from the heading at its other end.
Point reflected(Point heading, Point chord) { return chord * (2 * dot(heading, chord)) - heading; }

bool are_diagonal(Cell a, Cell b) { return std::abs(a.x - b.x) == 1 && std::abs(a.y - b.y) == 1; }

/// Adds to `out` what is kept of the points after the first.
void simplify(std::span<const Point> points, float slack, Stroke& out) {
  const Point chord = points.back() - points.front();
  std::size_t furthest = 0;
  float most = slack * slack;
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const float along = dot(points[i] - points.front(), chord) / (dot(chord, chord) + 1e-6F);
    const Point off = points[i] - between(points.front(), points.back(), std::clamp(along, 0.0F, 1.0F));
    if (dot(off, off) > most) {
      most = dot(off, off);
      furthest = i;
    }
  }
  if (furthest == 0) return out.push_back(points.back());
  simplify(points.first(furthest + 1), slack, out);
  simplify(points.subspan(furthest), slack, out);
}

}  // namespace

Stroke stroke_through(std::span<const Knot> knots) {
  const auto smooth = [&](std::size_t at) { return knots[at].smooth && at > 0 && at + 1 < knots.size(); };
  Stroke stroke{knots.front().point};
  for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
    const Point from = knots[i].point;
    const Point to = knots[i + 1].point;
    if (smooth(i) || smooth(i + 1)) {
      const Point chord = unit(to - from);
      const Point leave = smooth(i) ? heading(knots, i) : reflected(heading(knots, i + 1), chord);
      const Point arrive = smooth(i + 1) ? heading(knots, i + 1) : reflected(leave, chord);
      const float reach = 0.35F * length(to - from);
      const Point first = from + leave * reach;
      const Point second = to - arrive * reach;
      for (int step = 1; step < kStepsInCurve; ++step) {  // De Casteljau's construction.
        const float t = static_cast<float>(step) / kStepsInCurve;
        const Point middle = between(first, second, t);
        stroke.push_back(between(between(between(from, first, t), middle, t),
                                 between(middle, between(second, to, t), t), t));
      }
    }
    if (to != stroke.back()) stroke.push_back(to);
  }
  return stroke;
}

std::vector<Knot> arc(Point centre, Point radii, float from, float to) {
  const int steps = 2 + static_cast<int>(std::abs(to - from) / 60);
  std::vector<Knot> knots;
  for (int step = 0; step <= steps; ++step) {
    const float angle = (from + (to - from) * step / steps) * std::numbers::pi_v<float> / 180;
    knots.push_back(
        {centre + Point{radii.x * std::cos(angle), -radii.y * std::sin(angle)}, step % steps != 0});
  }
  return knots;
}

float length(const Stroke& stroke) {
  float total = 0;
  for (std::size_t i = 1; i < stroke.size(); ++i) total += length(stroke[i] - stroke[i - 1]);
  return total;
}

Stroke subdivided(const Stroke& stroke, float step) {
  Stroke fine;
  fine.reserve(2 * stroke.size() + 16);
  fine.push_back(stroke.front());
  for (std::size_t i = 1; i < stroke.size(); ++i) {
    const int parts = 1 + static_cast<int>(length(stroke[i] - stroke[i - 1]) / step);
    for (int part = 1; part <= parts; ++part) {
      fine.push_back(between(stroke[i - 1], stroke[i], static_cast<float>(part) / parts));
    }
  }
  return fine;
}

Stroke simplified(const Stroke& stroke, float slack) {
  Stroke fewer{stroke.front()};
  if (stroke.size() > 1) simplify(stroke, slack, fewer);
  return fewer;
}

Extent extent_of(std::span<const Stroke> strokes) {
  Extent extent{strokes.front().front(), strokes.front().front()};
  for (const Stroke& stroke : strokes) {
    for (const Point point : stroke) extent.take_in(point);
  }
  return extent;
}

void place(std::vector<Stroke>& strokes, Point centre, float size) {
  const Extent extent = extent_of(strokes);
  const float scale = size / std::max({extent.size().x, extent.size().y, 1e-6F});
  for (Stroke& stroke : strokes) {
    for (Point& point : stroke) point = (point - extent.centre()) * scale + centre;
  }
}

void mirror(std::vector<Stroke>& strokes) {
  for (Stroke& stroke : strokes) {
    for (Point& point : stroke) point.x = -point.x;
  }
}

std::vector<Cell> cells_along(const Stroke& stroke, bool thin) {
  struct Visit {
    Cell cell;
    float miss;  // Squared, from the cell's centre to the nearest that the pen came.
  };
  std::vector<Visit> visits;
  visits.reserve(64);
  const auto visit = [&](Point pen) {
    const Cell cell = nearest_cell(pen);
    const Point off = pen - centre_of(cell);
    if (visits.empty() || visits.back().cell != cell) visits.push_back({cell, dot(off, off)});
    visits.back().miss = std::min(visits.back().miss, dot(off, off));
  };
  visit(stroke.front());
  for (std::size_t i = 1; i < stroke.size(); ++i) {
    const int parts = 1 + static_cast<int>(2.5F * length(stroke[i] - stroke[i - 1]));
    const Point step = (stroke[i] - stroke[i - 1]) * (1.0F / parts);
    for (int part = 1; part <= parts; ++part) visit(stroke[i - 1] + step * part);
  }

  std::vector<Cell> cells;
  cells.reserve(visits.size());
  for (std::size_t i = 0; i < visits.size(); ++i) {
    const auto spare = [&](Cell before, std::size_t at) {
      return at + 1 < visits.size() && are_diagonal(before, visits[at + 1].cell);
    };
    if (thin && !cells.empty() && spare(cells.back(), i)) {
      // Of two spare cells in a row only one can go: the one that the pen missed by more.
      const bool next_is_spare = spare(visits[i].cell, i + 1);
      const bool corner =
          !next_is_spare && i >= 2 && i + 2 < visits.size() &&
          (visits[i - 2].cell.x == visits[i].cell.x || visits[i - 2].cell.y == visits[i].cell.y) &&
          (visits[i + 2].cell.x == visits[i].cell.x || visits[i + 2].cell.y == visits[i].cell.y);
      if (!corner && !(next_is_spare && visits[i + 1].miss > visits[i].miss)) continue;
    }
    cells.push_back(visits[i].cell);
  }
  return cells;
}

Grid rasterised(const std::vector<Stroke>& strokes) {
  Grid grid;
  for (const Stroke& stroke : strokes) {
    for (const Cell cell : cells_along(stroke)) grid.set(cell);
  }
  return grid;
}

}  // namespace inkling
