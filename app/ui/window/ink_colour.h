#pragma once

#include <QMenu>

#include "app/ui/window/workspace.h"

namespace inkling {

/// Adds the item that shows the ink's colour, and asks for another.
void add_ink_colour(QMenu& menu, Workspace& workspace);

}  // namespace inkling
