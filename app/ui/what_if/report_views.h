// The parts of What If's report that are not plots. Each keeps itself up to date.
#pragma once

#include <QWidget>

#include "app/state/what_if/what_if.h"

namespace inkling {

/// The design's figures, beside ours.
QWidget* make_figure_table(const what_if::WhatIf& what_if);

/// A row for each product.
QWidget* make_product_table(const what_if::WhatIf& what_if);

/// What rounding the weights does to the drawing's prediction.
QWidget* make_narrow_weights(const what_if::WhatIf& what_if);

}  // namespace inkling
