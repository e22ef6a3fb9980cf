// Small pictures of drawings.
#pragma once

#include <QPixmap>

#include "app/state/files/drawing.h"

namespace inkling {

/// Paints the drawing on its paper, as large as fits in the middle of the box with cells of whole device
/// pixels. The cells of `ghost` get the ghost's colour, and are smaller than ink.
void paint_thumbnail(QPainter& painter, const QRectF& box, const Drawing& drawing, const Grid& ghost = {});

/// The same, `side` device-independent pixels across, for an icon or a label.
QPixmap make_thumbnail(const Drawing& drawing, int side, double device_pixel_ratio);

}  // namespace inkling
