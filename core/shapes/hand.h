// A simulated hand. It draws strokes as people do: leaning, out of proportion, with wobble, gaps and
// overshoot, and now and then in another order.
#pragma once

#include <vector>

#include "core/random.h"
#include "core/shapes/order.h"
#include "core/shapes/path.h"

namespace inkling {

/// Draws the strokes anywhere on the grid. `size` is their longer side, from the centre of one cell to that
/// of another, and at most 15.4. `sloppiness` is 1 for an average hand.
Order draw(std::vector<Stroke> strokes, float size, float sloppiness, Random& random);

/// The same cell by cell, as a pixel artist would: straight, upright, and symmetric if the strokes nearly
/// are.
Order draw_carefully(std::vector<Stroke> strokes, float size, Random& random);

}  // namespace inkling
