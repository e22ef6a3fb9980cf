// Drawings to and from the clipboard, or a drag.
#pragma once

#include "app/state/files/import.h"

class QMimeData;

namespace inkling {

/// As a picture for a paint program, and as a text grid for an editor.
void copy_drawing(const Drawing& drawing);

/// Throws Error.
Source source_of(const QMimeData& mime);

}  // namespace inkling
