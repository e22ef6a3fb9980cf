// Finishing a drawing by symmetry.
#pragma once

#include "core/completer/evidence.h"
#include "core/grid/symmetry.h"

namespace inkling {

/// How well the ink agrees with its own mirror image. The near side of an axis is the one with more ink.
struct Reflection {
  Reflection(const Grid& ink, Axis axis);

  Grid near_side;   ///< With the cells on the axis.
  int past = 0;     ///< Inked cells beyond the axis,
  int inexact = 0;  ///< those of them whose image is not inked,
  int alone = 0;    ///< and those whose image does not even touch the ink.
  int skipped = 0;  ///< Cells of the image that lie within the ink's bounds, yet are not inked.
  int lost = 0;     ///< Cells of the image that fall beside the grid.
};

struct MirrorImage {
  Axis axis;
  Grid cells;  ///< To add.
};

/// About each axis that the ink reaches and does not contradict, if there are not too many.
std::vector<MirrorImage> mirror_images(const Ink& ink, const Heat& heat);

/// The axis about which the ink and the ghost together are most nearly symmetric.
Axis likeliest_axis(const Ink& ink, const Grid& ghost, bool upright);

/// What to add for a symmetric drawing: the ink's mirror image, and the ghost's near half on both sides.
Grid evened_out(const Grid& ghost, const Grid& ink, Axis axis);

}  // namespace inkling
