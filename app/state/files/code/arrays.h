// Code coming back in: the bitmaps in a sketch, in Python, or in JSON.
#pragma once

#include "app/state/files/choices.h"
#include "app/state/files/frame.h"

namespace inkling {

inline constexpr int kMaxCodeBytes = 1 << 20;

struct Arrays {
  Frames frames;
  Layout layout = Layout::kRows;
};

/// No frames if the text is not code, and so may be a text grid. Without a layout, it takes the one that the
/// code shows by how it draws, or else guesses. Throws Error.
Arrays read_arrays(const QString& text, std::optional<Layout> layout = {});

}  // namespace inkling
