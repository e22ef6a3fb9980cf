// Grids as people type them, or save them from a spreadsheet.
#pragma once

#include <QString>

#include "app/state/files/frame.h"

namespace inkling {

inline constexpr int kMaxTextBytes = 64 << 10;

/// Text that was `pasted` must look more like a drawing than a file must. Throws Error, with the line's
/// number if one line is at fault.
Frame parse_text_grid(const QString& text, bool pasted = false);

/// For a bitmap whose ink was spelled 255, which may as well be white paper. It is taken as paper if it is
/// most of the cells and most of the border.
void choose_ink_of_255(Frame& frame);

}  // namespace inkling
