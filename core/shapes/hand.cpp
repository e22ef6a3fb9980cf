#include "core/shapes/hand.h"

#include <algorithm>
#include <array>

#include "core/grid/symmetry.h"
#include "core/shapes/neat.h"

namespace inkling {
namespace {

// Distances are shares of the drawing's longer side. Each figure is a standard deviation for an average hand.
constexpr float kStretch = 0.21F;      // Of the logarithm of width over height.
constexpr float kLean = 0.13F;         // Sideways, for each unit of height.
constexpr float kTilt = 0.07F;         // Upwards, for each unit of width.
constexpr float kBend = 0.13F;         // Of each quadratic term: one end larger, or the whole bowed.
constexpr float kDrift = 0.030F;       // Of the pen from its path.
constexpr float kDriftLength = 0.42F;  // Along the path, between independent drifts.
constexpr float kMisplacing = 0.022F;  // Of a whole stroke.
constexpr float kOvershoot = 0.05F;    // Of each end of a stroke; negative leaves a gap.
constexpr float kResizing = 0.09F;     // Of one stroke, as a share of its own size.
constexpr float kHook = 0.08F;

constexpr float kForgetting = 0.04F;  // The chance of each detail being left out.

Point random_step(Random& random, float deviation) {
  return {random.normal(deviation), random.normal(deviation)};
}

void reorder(std::vector<Stroke>& strokes, Random& random) {
  for (Stroke& stroke : strokes) {
    const bool closed = stroke.size() > 3 && length(stroke.front() - stroke.back()) < 0.02F;
    if (closed && random.chance(0.15F)) {
      stroke.pop_back();
      std::rotate(stroke.begin(), stroke.begin() + random.below(static_cast<int>(stroke.size())),
                  stroke.end());
      stroke.push_back(stroke.front());
    }
    if (random.chance(closed ? 0.08F : 0.04F)) std::ranges::reverse(stroke);
  }
  const int count = static_cast<int>(strokes.size());
  if (random.chance(0.12F)) {
    const int first = random.below(count);
    std::swap(strokes[first], strokes[random.below(count)]);
  }
}

/// People leave details out: any stroke after the first two.
void forget(std::vector<Stroke>& strokes, float sloppiness, Random& random) {
  for (auto i = std::ssize(strokes) - 1; i >= 2; --i) {
    if (random.chance(kForgetting * sloppiness)) strokes.erase(strokes.begin() + i);
  }
}

/// Lengthens the stroke's end, or shortens it.
void overshoot(Stroke& stroke, float distance) {
  while (stroke.size() > 1) {
    const Point step = stroke.back() - stroke[stroke.size() - 2];
    const float last = length(step);
    if (last + distance > 0) {
      stroke.back() = stroke.back() + step * (distance / std::max(last, 1e-4F));
      return;
    }
    distance += last;
    stroke.pop_back();
  }
}

/// A quick hand cuts corners (Chaikin).
void round_corners(Stroke& stroke, float radius) {
  if (stroke.size() < 3) return;
  Stroke rounded{stroke.front()};
  for (std::size_t i = 1; i + 1 < stroke.size(); ++i) {
    const auto towards = [&](Point other) {
      return between(stroke[i], other, std::min(radius / (length(other - stroke[i]) + 1e-4F), 0.4F));
    };
    const Point before = towards(stroke[i - 1]);
    const Point after = towards(stroke[i + 1]);
    const bool turns = dot(before - stroke[i], after - stroke[i]) > -0.7F * radius * radius;
    if (turns && length(before - stroke[i]) + length(after - stroke[i]) > radius) {
      rounded.insert(rounded.end(), {before, between(between(before, after, 0.5F), stroke[i], 0.4F), after});
    } else {
      rounded.push_back(stroke[i]);
    }
  }
  rounded.push_back(stroke.back());
  stroke = std::move(rounded);
}

/// The pen hooks as it lands and lifts, and now and then drags from one stroke to the next.
void slur(std::vector<Stroke>& strokes, float sloppiness, Random& random) {
  const float radius = random.chance(0.3F * sloppiness) ? random.uniform(0.05F, 0.22F) : 0;
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    Stroke& stroke = strokes[i];
    if (radius > 0) round_corners(stroke, radius);
    if (random.chance(0.07F * sloppiness))
      stroke.insert(stroke.begin(), stroke.front() + random_step(random, kHook));
    if (random.chance(0.07F * sloppiness)) stroke.push_back(stroke.back() + random_step(random, kHook));
    if (i + 1 < strokes.size() && random.chance(0.04F * sloppiness)) stroke.push_back(strokes[i + 1].front());
  }
}

void wobble(Stroke& stroke, float sloppiness, Random& random) {
  const float reach = std::min(length(stroke), 1.0F) * sloppiness;  // Short strokes err less.
  for (int end = 0; end < 2; ++end) {
    overshoot(stroke, random.normal(kOvershoot * reach));
    std::ranges::reverse(stroke);
  }
  stroke = subdivided(stroke, 0.3F);
  const Point misplaced = random_step(random, kMisplacing * sloppiness);
  const Point resizing = random_step(random, kResizing * sloppiness);
  const Point middle = between(stroke.front(), stroke[stroke.size() / 2], 0.5F);
  Point drift = random_step(random, kDrift * reach);
  Point next_drift = random_step(random, kDrift * reach);
  float phase = random.uniform();
  Point last = stroke.front();
  for (Point& point : stroke) {
    for (phase += length(point - last) / kDriftLength; phase >= 1; phase -= 1) {
      drift = next_drift;
      next_drift = random_step(random, kDrift * reach);
    }
    last = point;
    const Point resized{(point.x - middle.x) * resizing.x, (point.y - middle.y) * resizing.y};
    point = point + misplaced + resized + between(drift, next_drift, phase * phase * (3 - 2 * phase));
  }
}

void warp(std::vector<Stroke>& strokes, float sloppiness, Random& random) {
  const float stretch = std::exp(random.normal(kStretch * (0.5F + 0.5F * sloppiness)));
  const float lean = (random.normal(kLean) + 0.03F) * sloppiness;  // More hands lean right than left.
  const float tilt = random.normal(kTilt * sloppiness);
  std::array<Point, 3> bend;
  for (Point& term : bend) term = random_step(random, kBend * sloppiness);
  for (Stroke& stroke : strokes) {
    for (Point& point : stroke) {
      const auto [x, y] = point;
      point = Point{x * stretch - y * lean, y - x * tilt} + bend[0] * (x * x) + bend[1] * (2 * x * y) +
              bend[2] * (y * y);
    }
  }
}

void place_on_grid(std::vector<Stroke>& strokes, float size, Random& random) {
  place(strokes, {0, 0}, size);
  const Point half = extent_of(strokes).size() * 0.5F;
  const auto anywhere = [&](float reach) { return random.uniform(reach - 0.45F, kSide - 0.55F - reach); };
  place(strokes, {anywhere(half.x), anywhere(half.y)}, size);
}

/// Collects cells, each the first time that it is inked.
struct Paper {
  Grid inked;
  Order order;

  void ink(Cell cell) {
    if (cell.on_grid() && !inked.test(cell)) order.push_back(cell);
    inked.set(cell);
  }
};

/// If the drawing is within a cell of symmetric, makes it exactly so. New cells take their neighbours' turns.
Paper evened(const Paper& paper, bool upright) {
  const Axis axis = axis_of(bounds(paper.inked), upright);
  if (!(mirrored(paper.inked, axis) - dilated(paper.inked)).empty()) return paper;
  const Grid even = made_symmetric(paper.inked, axis);
  Paper redrawn;
  for (const Cell cell : paper.order) {
    if (even.test(cell)) redrawn.ink(cell);
    for_each_cell(dilated(grid_of({&cell, 1})) & (even - paper.inked), [&](Cell near) { redrawn.ink(near); });
  }
  return redrawn;
}

}  // namespace

Order draw(std::vector<Stroke> strokes, float size, float sloppiness, Random& random) {
  forget(strokes, sloppiness, random);
  reorder(strokes, random);
  slur(strokes, sloppiness, random);
  for (Stroke& stroke : strokes) wobble(stroke, sloppiness, random);
  warp(strokes, sloppiness, random);
  place_on_grid(strokes, size, random);

  const bool thin = random.chance(0.85F);
  Paper paper;
  for (const Stroke& stroke : strokes) {
    for (const Cell cell : cells_along(stroke, thin)) paper.ink(cell);
  }
  return paper.order;
}

Order draw_carefully(std::vector<Stroke> strokes, float size, Random& random) {
  reorder(strokes, random);
  warp(strokes, 0, random);
  place(strokes, {0, 0}, size);

  // Its extent is stretched to whole cells.
  const Extent extent = extent_of(strokes);
  const Cell last = nearest_cell(extent.size());
  const Point corner = centre_of({random.below(kSide - last.x), random.below(kSide - last.y)});
  const Point scale{last.x / (extent.size().x + 1e-3F), last.y / (extent.size().y + 1e-3F)};
  Paper paper;
  for (Stroke& stroke : strokes) {
    for (Point& point : stroke)
      point = corner + Point{(point.x - extent.low.x) * scale.x, (point.y - extent.low.y) * scale.y};
    for (const Stroke& piece : pieces_of(stroke)) {
      for (const Cell cell : neat_cells(piece)) paper.ink(cell);
    }
  }
  return evened(evened(paper, true), false).order;
}

}  // namespace inkling
