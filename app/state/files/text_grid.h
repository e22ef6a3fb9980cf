// Grids as people type them, or save them from a spreadsheet.
#pragma once

#include <QString>

#include "app/state/files/import.h"

namespace inkling {

inline constexpr int kMaxTextBytes = 64 << 10;

/// Throws Error, with the line's number if one line is at fault.
Imported parse_text_grid(const QString& text);

}  // namespace inkling
