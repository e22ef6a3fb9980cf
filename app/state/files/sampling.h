// The second half of importing a picture: from pixels of any number to the grid's cells.
#pragma once

#include "app/state/files/import.h"
#include "app/state/files/ink_mask.h"

namespace inkling {

/// Art that was scaled up by a whole factor comes back exactly. Any other picture is fitted.
Imported sample(const InkMask& mask, Noise noise);

/// Moves a sprite of that size from the top left corner to the middle, with a note if it is not 16 x 16.
Imported centred(const Grid& sprite, QSize size);

}  // namespace inkling
