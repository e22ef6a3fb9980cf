// Rough fits, from which refine() can find its way.
#pragma once

#include <vector>

#include "core/completer/fit.h"

namespace inkling {

/// Supposes that the ink is the first part of the form. Gives the best short part and the best long one.
std::vector<Fit> starts_from_ink(const Pattern& pattern, const Ink& ink);

/// Supposes that the ink is all of the form.
Fit start_from_whole(const Pattern& pattern, const Ink& ink);

/// Spreads the whole form over the ink and the heat, so it serves whichever part is drawn.
Fit start_from_heat(const Pattern& pattern, const Ink& ink, const Heat& heat);

}  // namespace inkling
