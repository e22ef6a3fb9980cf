#pragma once

#include <QString>
#include <string>
#include <vector>

#include "core/teaching/lesson.h"

namespace inkling {

struct ImportedLessons {
  Lessons lessons;
  std::vector<std::string> passed_over;  ///< What a folder holds that could not be used, each with the cause.
  std::vector<std::string> notes;  ///< Of pictures that were fitted or centred, and of shapes cut short.
};

/// Lessons from a Quick, Draw! .ndjson file, from one picture or text grid, or from a folder of any of those.
/// A folder's pictures and text grids are one shape with the folder's name, and so are those of each folder
/// in it. Each shape takes its first `drawings` drawings. Throws Error if nothing can be used.
ImportedLessons import_lessons(const QString& path, int drawings);

}  // namespace inkling
