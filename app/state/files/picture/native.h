// Our own pictures. They record their ink in text, which a PNG keeps, so nothing about them is guessed.
#pragma once

#include <span>

#include "app/state/files/frame.h"

namespace inkling {

inline constexpr auto kVersionKey = "Inkling version";
inline constexpr auto kInkKey = "Inkling ink";  ///< A colour for each drawing, with spaces between.
inline constexpr int kDrawingVersion = 1;

/// Index 1 is the ink.
QImage to_picture(const Drawing& drawing, Rendering rendering = {});

/// Eight to a row. A sheet of one drawing is its picture. Throws Error if it would be too large to open.
QImage to_sheet(std::span<const Drawing> drawings, Rendering rendering);

/// Clear, if the rendering is transparent.
QRgb background_of(const Drawing& drawing, Rendering rendering);

/// Empty unless the picture is ours, and each drawing in it still has only its ink and one background.
/// Throws Error for a newer format.
Frames read_native(const QImage& picture);

}  // namespace inkling
