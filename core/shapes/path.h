// Strokes as geometry: making them, measuring them, and turning them into cells.
#pragma once

#include <span>
#include <vector>

#include "core/shapes/point.h"

namespace inkling {

/// The pen's path from touching down to lifting.
using Stroke = std::vector<Point>;

/// A point that a stroke passes through: by a curve if it is smooth, else by a corner.
struct Knot {
  Point point;
  bool smooth = false;
};

/// Straight between two corners, a cubic curve elsewhere.
Stroke stroke_through(std::span<const Knot> knots);

/// Knots along an ellipse. Angles are in degrees, anticlockwise from 3 o'clock.
std::vector<Knot> arc(Point centre, Point radii, float from, float to);

float length(const Stroke& stroke);

/// The same path with points put in, so that no step is longer than `step`.
Stroke subdivided(const Stroke& stroke, float step);

/// Without the points that a straight line would pass within `slack` of (Douglas and Peucker).
Stroke simplified(const Stroke& stroke, float slack);

struct Extent {
  Point low;
  Point high;

  Point size() const { return high - low; }
  Point centre() const { return between(low, high, 0.5F); }

  void take_in(Point point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
};

Extent extent_of(std::span<const Stroke> strokes);

/// Moves and scales the strokes so that they lie around `centre`, and their longer side is `size`.
void place(std::vector<Stroke>& strokes, Point centre, float size);

/// Flips the strokes left to right, about x = 0.
void mirror(std::vector<Stroke>& strokes);

/// The cells that the stroke passes through, in order. A thin line has no cell that only fills in a
/// diagonal step, though it keeps its true corners; a mouse leaves a line that is not thin.
std::vector<Cell> cells_along(const Stroke& stroke, bool thin = true);

Grid rasterised(const std::vector<Stroke>& strokes);

}  // namespace inkling
