// From a fitted form to cells.
#pragma once

#include "core/completer/fit.h"

namespace inkling {

/// The beads that are not drawn, as neat lines that start at the ink's ends and never run beside it.
std::vector<Grid> missing_strokes(const Fit& fit, const Beads& beads, const Ink& ink);

}  // namespace inkling
