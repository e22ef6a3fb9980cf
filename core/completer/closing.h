// Finishing a figure that has no name by closing its outline.
#pragma once

#include "core/completer/evidence.h"

namespace inkling {

/// The likeliest path from one of the ink's loose ends to another, as a neat line. Empty if there is none.
Grid closing_line(const Ink& ink, const Heat& heat);

}  // namespace inkling
