#pragma once

#include <QMenu>

#include "app/state/editor/editor.h"

namespace inkling {

/// Adds the items that select, flip, rotate, centre, nudge and invert.
void add_arrange_items(QMenu& menu, Editor& editor);

}  // namespace inkling
