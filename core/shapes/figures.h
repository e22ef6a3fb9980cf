// Random figures that are no shape of the library. From them the network learns to close and to mirror
// outlines that it was never taught, and to know a scribble.
#pragma once

#include <vector>

#include "core/random.h"
#include "core/shapes/library.h"

namespace inkling {

/// Each is centred on (0, 0), and its longer side is 1.
std::vector<Stroke> closed_figure(Random& random);
std::vector<Stroke> symmetric_figure(Random& random);
/// A closed figure with details in it and on it.
std::vector<Stroke> doodle(Random& random);
std::vector<Stroke> scribble(Random& random);

}  // namespace inkling
