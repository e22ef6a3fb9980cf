#pragma once

#include <QString>
#include <functional>

#include "core/teaching/lesson.h"

namespace inkling {

using ImportNote = std::function<void(const QString& path, const QString& note)>;

/// Lessons from a Quick, Draw! .ndjson file, from one picture or text grid, or from a folder of those.
/// A folder's drawings are one shape with the folder's name, and so are those of each folder in it.
/// Each shape takes its first `drawings` drawings. `note` is told of each picture that had to be fitted or
/// centred. Throws Error, with the file's name.
Lessons import_lessons(const QString& path, int drawings, const ImportNote& note);

}  // namespace inkling
