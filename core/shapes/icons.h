// Random pixel art. From it the network learns to mirror half an icon that it has never seen, and to leave a
// whole one alone.
#pragma once

#include "core/grid/grid.h"
#include "core/random.h"

namespace inkling {

/// A few plain parts with details cut into them, filled or outlined, in the grid's top left corner.
Grid random_icon(bool symmetric, Random& random);

}  // namespace inkling
