#pragma once

class QStyle;

namespace inkling {

/// Qt's Fusion style, with flat buttons, boxes and sliders in the theme's colours. The caller owns it.
QStyle* make_flat_style();

}  // namespace inkling
