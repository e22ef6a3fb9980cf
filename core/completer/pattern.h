// A form made ready for fitting, and a pose that lays it on the grid.
#pragma once

#include <algorithm>
#include <array>

#include "core/completer/tuning.h"
#include "core/shapes/library.h"

namespace inkling {

/// A form is fitted as this many beads, evenly spaced along the pen's path.
inline constexpr int kBeads = 48;

template <typename T>
using PerBead = std::array<T, kBeads>;

/// 1, u, v, uu, uv and vv of a form's point (u, v).
inline constexpr int kTerms = 6;

struct Pattern {
  explicit Pattern(const Form& form);

  Point bead(int at) const { return {terms[1][at], terms[2][at]}; }

  bool is_symmetric(bool upright) const { return symmetric[upright ? 0 : 1]; }

  std::array<PerBead<float>, kTerms> terms{};
  PerBead<bool> starts_stroke{};
  PerBead<bool> is_corner{};
  std::array<bool, 2> symmetric{};
  float spacing = 0;  ///< Between beads, where the form's longer side is 1.
  float rarity = 0;   ///< The negative log of the form's share.
};

/// Each grid coordinate is a weighted sum of the terms: a place, a size, a lean and a gentle bend.
struct Pose {
  std::array<float, kTerms> x{};
  std::array<float, kTerms> y{};

  /// Upright and unbent.
  static Pose plain(Point origin, Point scale) { return {{origin.x, scale.x}, {origin.y, 0, scale.y}}; }

  Point scale() const { return {x[1], y[2]}; }
  float size() const { return std::max(0.5F * (x[1] + y[2]), tuning::kSmallestSize); }
};

struct Beads {
  PerBead<float> x{};
  PerBead<float> y{};

  Point operator[](int at) const { return {x[at], y[at]}; }
};

Beads posed(const Pattern& pattern, const Pose& pose);

}  // namespace inkling
