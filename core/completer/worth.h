// What a suggestion is worth to someone who meant to draw the missing cells. The scorer is fitted to this.
#pragma once

#include "core/grid/grid.h"

namespace inkling {

/// F1 after pairing suggested with missing cells one to one, at most one cell apart.
double match(const Grid& suggested, const Grid& missing);

/// With this match, a suggestion drew what the person went on to draw.
inline constexpr double kHit = 0.7;

/// Whether it was drawn cell by cell, rather than freehand.
bool is_pixel_art(const Grid& drawing);

/// A hit is worth about 1, and a wrong suggestion nothing. With no cells, it is the worth of silence.
float worth(const Grid& suggested, const Grid& ink, const Grid& missing);

}  // namespace inkling
