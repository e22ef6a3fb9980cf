// A request to WLED's JSON API that sets each LED of a 16 x 16 matrix. WLED's own 2D settings know the
// wiring, so the LEDs are in reading order.
#pragma once

#include "app/state/files/export.h"

namespace inkling {

QByteArray encode_wled(const Export& contents);

/// Nothing if the text is no such request. An LED that is not black is ink. Throws Error.
std::optional<Frame> read_wled(const QString& text);

}  // namespace inkling
