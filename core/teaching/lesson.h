// A lesson is a shape as a user teaches it: a name, and finished drawings of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/shapes/library.h"

namespace inkling {

inline constexpr int kLessonFormatVersion = 1;
inline constexpr int kMaxLessonDrawings = 200;

struct Lesson {
  std::string name;
  std::vector<Grid> drawings;
  std::string id{};  ///< Outlasts a rename, so that weights can tell which lesson they learnt.

  friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// No two have the same name, or the same id.
using Lessons = std::vector<Lesson>;

/// Throws Error unless it could be a model's label.
void check_name(const std::string& name);

/// Adds the lesson, or adds its drawings to the one of that name. Blank and repeated drawings are dropped.
/// A new lesson keeps its id if that is free, and otherwise gets one made from its name.
/// Throws Error, and changes nothing, for a bad name, no ink at all, or too many drawings.
void add_lesson(Lessons& lessons, const Lesson& lesson);

/// With a shape for each lesson, from at most `drawings` of its drawings. A lesson with the name of a shape
/// in the library gives that shape more forms.
Library with_lessons(Library library, const Lessons& lessons, int drawings);

/// A drawing as rows of '#' and '.' is for people to read. As hex digits it takes a sixth of the room.
enum class DrawingText { kRows, kHex };

/// As JSON, which docs/teaching.md describes.
std::string to_text(const Lessons& lessons, DrawingText form = DrawingText::kRows);

/// Throws Error, also for a newer version.
Lessons parse_lessons(std::string_view text);

}  // namespace inkling
