#include "core/shapes/figures.h"

#include <algorithm>
#include <numbers>

#include "core/shapes/path.h"

namespace inkling {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;

Point towards(float angle) { return {std::cos(angle), -std::sin(angle)}; }

std::vector<Stroke> normalised(std::vector<Stroke> strokes) {
  place(strokes, {0, 0}, 1);
  return strokes;
}

/// A box, an ellipse, or a lumpy loop, within `radii` of `centre`.
Stroke loop(Point centre, Point radii, Random& random) {
  std::vector<Knot> knots;
  const float kind = random.uniform();
  if (kind < 0.3F) {
    knots = {{{-1, -1}}, {{-1, 1}}, {{1, 1}}, {{1, -1}}};
  } else {
    const bool lumpy = kind > 0.55F;
    const int count = lumpy ? random.between(4, 8) : 6;
    const float roundness = lumpy ? random.uniform(0, 1.5F) : 1;
    const float start = random.uniform(0.1F, 0.55F) * kTurn;
    for (int i = 0; i < count; ++i) {
      const float radius = lumpy ? random.uniform(0.55F, 1.15F) : 1;
      knots.push_back({towards(start + kTurn * i / count) * radius, random.chance(roundness)});
    }
  }
  knots.push_back(knots.front());
  if (random.chance(0.3F)) std::ranges::reverse(knots);
  for (Knot& knot : knots) knot.point = centre + Point{knot.point.x * radii.x, knot.point.y * radii.y};
  return stroke_through(knots);
}

Point random_radii(Random& random) {
  const float narrow = random.uniform(0.22F, 1);
  return random.chance(0.62F) ? Point{1, narrow} : Point{narrow, 1};
}

void turn(std::vector<Stroke>& strokes, float angle) {
  const Point axis = towards(angle);
  for (Stroke& stroke : strokes) {
    for (Point& point : stroke) point = axis * point.x + Point{-axis.y, axis.x} * point.y;
  }
}

Stroke wander(Point from, int steps, float stride, Random& random) {
  std::vector<Knot> knots{{from}};
  const float roundness = random.uniform(0, 1.5F);
  float angle = random.uniform(0, kTurn);
  for (int step = 0; step < steps; ++step) {
    Point next = knots.back().point + towards(angle) * (stride * random.uniform(0.5F, 1.5F));
    next = {std::clamp(next.x, -1.2F, 1.2F), std::clamp(next.y, -1.2F, 1.2F)};
    knots.push_back({next, random.chance(roundness)});
    angle += random.normal(1.7F);
  }
  return stroke_through(knots);
}

}  // namespace

std::vector<Stroke> closed_figure(Random& random) {
  std::vector<Stroke> strokes{loop({0, 0}, random_radii(random), random)};
  if (random.chance(0.25F)) turn(strokes, random.uniform(-0.9F, 0.9F));
  return normalised(strokes);
}

std::vector<Stroke> symmetric_figure(Random& random) {
  // One side, from the top of the axis to its foot.
  const int count = random.between(2, 6);
  const float roundness = random.uniform(-0.3F, 1.3F);
  const float width = random.uniform(0.5F, 1.2F);
  std::vector<Knot> knots{{{0, random.uniform(-1, -0.6F)}}};
  for (int i = 0; i < count; ++i) {
    const float down = std::clamp(2.4F * (i + random.uniform()) / count - 1.2F, -1.0F, 1.0F);
    knots.push_back({{-width * random.uniform(0.2F, 1), down}, random.chance(roundness)});
  }
  knots.push_back({{0, random.chance(0.5F) ? knots.back().point.y : random.uniform(0.6F, 1)}});

  std::vector<Stroke> side{stroke_through(knots)};
  if (random.chance(0.3F)) mirror(side);
  std::vector<Stroke> strokes = side;
  mirror(side);
  if (random.chance(0.5F)) std::ranges::reverse(side[0]);
  strokes.push_back(side[0]);
  if (random.chance(0.15F)) turn(strokes, kTurn / 4);
  return normalised(strokes);
}

std::vector<Stroke> doodle(Random& random) {
  const Point radii = random_radii(random);
  std::vector<Stroke> strokes{loop({0, 0}, radii, random)};
  const Stroke body = strokes[0];
  const auto on_body = [&] { return body[random.below(static_cast<int>(body.size()))]; };
  for (int details = random.between(1, 5); details > 0; --details) {
    const Point anchor = on_body();
    const float small = random.uniform(0.12F, 0.5F);
    switch (random.below(6)) {
      case 0:  // A line across.
        strokes.push_back(
            {anchor, random.chance(0.5F) ? Point{-anchor.x, anchor.y} : Point{anchor.x, -anchor.y}});
        break;
      case 1:  // A leg, a stalk or a handle.
        strokes.push_back({anchor, anchor + anchor * (random.uniform(0.3F, 1.2F) / (length(anchor) + 0.1F))});
        break;
      case 2:  // A window or an eye.
        strokes.push_back(loop(anchor * random.uniform(0, 0.5F), radii * small, random));
        break;
      case 3:  // A wheel or a head.
        strokes.push_back(loop(anchor * (1 + small), {small * random.uniform(0.7F, 1.5F), small}, random));
        break;
      default:
        strokes.push_back(wander(anchor * random.uniform(0.4F, 1), random.between(1, 4), 0.5F, random));
    }
  }
  if (random.chance(0.2F)) turn(strokes, random.uniform(-0.9F, 0.9F));
  return normalised(strokes);
}

std::vector<Stroke> scribble(Random& random) {
  std::vector<Stroke> strokes;
  for (int count = random.between(1, 3); count > 0; --count) {
    const Point from{random.uniform(-0.7F, 0.7F), random.uniform(-0.7F, 0.7F)};
    strokes.push_back(wander(from, random.between(3, 9), 0.8F, random));
  }
  return normalised(strokes);
}

}  // namespace inkling
