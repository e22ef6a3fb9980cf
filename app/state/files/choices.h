// What a user may decide about a file that can be read in more than one way.
#pragma once

#include <array>
#include <optional>

namespace inkling {

/// Which pixels of a picture are ink. The silhouette is all that is not background.
enum class InkPixels { kDark, kLight, kSilhouette };
inline constexpr std::array kInkIds{"dark", "light", "silhouette"};

inline constexpr int kLightestTone = 255;

/// What is left unset is guessed.
struct InkChoice {
  std::optional<InkPixels> ink = {};
  std::optional<int> threshold = {};  ///< The lightest tone that counts as dark, from 0 to kLightestTone.
};

/// The order of the pixels in an array of source code.
enum class Layout {
  kRows,        ///< From the top; the leftmost pixel is the highest bit. Adafruit_GFX, and MONO_HLSB.
  kXbm,         ///< The same, but the leftmost pixel is the lowest bit. U8g2, and MONO_HMSB.
  kPages,       ///< A byte is a column of 8 pixels with the lowest bit on top. SSD1306, and MONO_VLSB.
  kSerpentine,  ///< As kRows, but every second row runs backwards, as on a folded LED strip.
};
inline constexpr std::array kLayoutIds{"rows", "xbm", "pages", "serpentine"};

}  // namespace inkling
