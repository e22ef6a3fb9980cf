// Which pixels of a picture are ink. A figure of one tone is all ink. Of two tones, the one that makes the
// figure's edge is ink and the other is not, so that a sprite keeps its outline and its eyes.
#pragma once

#include "app/state/files/choices.h"
#include "app/state/files/picture/plane.h"

namespace inkling {

struct InkMask {
  Plane pixels;
  InkPixels ink = InkPixels::kDark;
  int threshold = 0;
  bool guessed = false;
};

/// Of a picture in ARGB32, which scaling may have `blurred`.
InkMask find_ink(const QImage& picture, const InkChoice& choice, bool blurred);

/// Of a bitmap in ARGB32, whose ink is black unless the user has chosen the light pixels.
InkMask bitmap_ink(const QImage& picture, const InkChoice& choice);

}  // namespace inkling
