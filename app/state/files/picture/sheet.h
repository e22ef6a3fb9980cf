// CornerInk sheets: pictures that hold a drawing in each square tile.
#pragma once

#include "app/state/files/frame.h"

namespace inkling {

/// Whether a picture of this size divides into several tiles of 16 x 16, and not into too many.
bool may_be_sheet(QSize size);

/// In pixels, or 0 if it does not look like a sheet. It does if it divides into tiles of 16 x 16 cells, and
/// these lie in one row or column, or the ink seldom runs from one into the next.
int guess_tile_side(const QImage& picture);

/// In reading order, without the blank ones. Tiles may lie up to two pixels apart. Throws Error.
Frames cut_sheet(const Frame& sheet, int side);

}  // namespace inkling
