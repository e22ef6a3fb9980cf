// A drawing as files hold it. docs/files.md describes the formats.
#pragma once

#include <QRgb>
#include <cstdint>

#include "core/grid/grid.h"

namespace inkling {

inline constexpr QRgb kDefaultInkColour = 0xffffb02e;

struct Drawing {
  Grid ink;
  QRgb colour = kDefaultInkColour;  ///< Opaque. For display and export only: the model sees one bit a cell.

  friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// The background that ink of this colour stands out on: nearly black, or nearly white for a dark ink.
constexpr QRgb paper_for(QRgb ink) { return qGray(ink) < 64 ? 0xfff4f2ec : 0xff101218; }

inline constexpr int kMaxScale = 512;
inline constexpr std::int64_t kMaxPixels = std::int64_t{kCells} * kMaxScale * kMaxScale;
inline constexpr std::int64_t kMaxFileBytes = 64 << 20;

/// How a drawing becomes a picture.
struct Rendering {
  int scale = 1;  ///< Pixels along a cell's side, from 1 to kMaxScale.
  bool transparent = true;
  bool black =
      false;  ///< An opaque background is pure black, as an LED that is off, and not paper_for() the ink.

  friend bool operator==(const Rendering&, const Rendering&) = default;
};

}  // namespace inkling
