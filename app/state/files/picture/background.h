// What in a picture is background: its transparency, or else its paper. The rest is the figure.
#pragma once

#include <optional>

#include "app/state/files/picture/plane.h"

namespace inkling {

struct Scene {
  Plane opaque;                        ///< A mask.
  Plane figure;                        ///< A mask, within `opaque`.
  Plane tones;                         ///< With uneven lighting taken out.
  std::optional<int> paper_tone = {};  ///< Unset if the background is transparency.
  bool flat = true;                    ///< There is no shading or noise between the paper and the figure.
  bool doubtful = false;
};

/// Of a picture in ARGB32. In one that may be `blurred`, a pale colour is not surely a part of the figure.
Scene separate(const QImage& picture, bool blurred = false);

}  // namespace inkling
