// How alike two sets of cells are, if being one cell off is forgiven.
#pragma once

#include "core/completer/tuning.h"
#include "core/grid/raster.h"

namespace inkling {

/// Cells, with what comparing them needs worked out once.
struct Footprint {
  Footprint(const Grid& its_cells) : cells(its_cells), around(dilated(cells)), count(cells.count()) {}

  Grid cells;
  Grid around;
  int count;
};

/// From 0 to 1: close to the F1 of pairing the cells off, and far quicker.
inline float likeness(const Footprint& a, const Footprint& b) {
  const int paired = std::min((a.cells & b.around).count(), (b.cells & a.around).count());
  return 2.0F * static_cast<float>(paired) / static_cast<float>(std::max(a.count + b.count, 1));
}

/// From 0, if the two are unrelated, to 1, if whoever wants the one would take the other.
inline float sameness(const Footprint& a, const Footprint& b) {
  return std::clamp((likeness(a, b) - tuning::kUnlike) / (tuning::kAlike - tuning::kUnlike), 0.0F, 1.0F);
}

}  // namespace inkling
