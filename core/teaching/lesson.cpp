#include "core/teaching/lesson.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "core/model/model.h"
#include "core/random.h"
#include "core/shapes/sampler.h"
#include "core/teaching/json_text.h"

namespace inkling {
namespace {

using nlohmann::json;

constexpr std::string_view kFormat = "inkling lessons";

bool is_utf8(const std::string& text) {
  try {
    return !json(text).dump().empty();
  } catch (const json::type_error&) {
    return false;
  }
}

constexpr std::size_t kIdDigits = 16;

/// Lessons of the first release have no id. This gives them the same one wherever they are read.
std::string id_from(const std::string& text) {
  std::uint64_t hash = 0;
  for (const unsigned char byte : text) hash = Random(hash, byte).bits();
  std::ostringstream digits;
  digits << std::hex << std::setfill('0') << std::setw(kIdDigits) << hash;
  return digits.str();
}

std::string free_id(const Lessons& lessons, const Lesson& lesson) {
  std::string id = lesson.id.size() == kIdDigits ? lesson.id : id_from(lesson.name);
  while (std::ranges::count(lessons, id, &Lesson::id) > 0) id = id_from(id.append(lesson.name));
  return id;
}

/// Each keeps half of the drawings.
void blend(Shape& shape, const Shape& taught) {
  shape.forms.insert(shape.forms.end(), taught.forms.begin(), taught.forms.end());
  shape.sprites.insert(shape.sprites.end(), taught.sprites.begin(), taught.sprites.end());
  shape.clean.insert(shape.clean.begin(), taught.clean.begin(), taught.clean.end());
  for (Form& form : shape.forms) form.share /= 2;
  for (Sprite& sprite : shape.sprites) sprite.share /= 2;
}

std::vector<std::string> rows_of(const Grid& drawing) {
  std::vector<std::string> rows(kSide);
  std::istringstream text(to_text(drawing));
  for (std::string& row : rows) text >> row;
  return rows;
}

Grid drawing_of(const json& item) {
  if (item.is_string()) return from_hex(item.get_ref<const std::string&>());
  const std::vector<std::string> rows = item;
  const auto is_row = [](const std::string& row) {
    return row.size() == kSide && row.find_first_not_of("#.") == std::string::npos;
  };
  if (rows.size() != kSide || !std::ranges::all_of(rows, is_row)) {
    throw Error("a drawing is not 16 rows of 16 '#' and '.'");
  }
  Grid drawing;
  for (int index = 0; index < kCells; ++index)
    drawing.set(Cell::at(index), rows[index / kSide][index % kSide] == '#');
  return drawing;
}

}  // namespace

void check_name(const std::string& name) {
  if (name.empty()) throw Error("the shape needs a name");
  if (name.size() > kMaxLabelBytes) {
    throw Error("the name is too long; the limit is " + std::to_string(kMaxLabelBytes) + " bytes");
  }
  if (!is_utf8(name) || std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
    throw Error("a name is one line of UTF-8 text");
  }
  if (name == kUnnamedLabel) throw Error("the name " + name + " is kept for figures that have none");
}

void add_lesson(Lessons& lessons, const Lesson& lesson) {
  check_name(lesson.name);
  const auto known = std::ranges::find(lessons, lesson.name, &Lesson::name);
  Lesson merged = known == lessons.end() ? Lesson{lesson.name, {}, free_id(lessons, lesson)} : *known;
  for (const Grid& drawing : lesson.drawings) {
    if (drawing.empty() || std::ranges::count(merged.drawings, drawing) > 0) continue;
    if (merged.drawings.size() == kMaxLessonDrawings) {
      throw Error("'" + lesson.name + "' would have more than " + std::to_string(kMaxLessonDrawings) +
                  " drawings");
    }
    merged.drawings.push_back(drawing);
  }
  if (merged.drawings.empty()) throw Error("'" + lesson.name + "' has no drawing with ink in it");
  (known == lessons.end() ? lessons.emplace_back() : *known) = merged;
}

Library with_lessons(Library library, const Lessons& lessons, int drawings) {
  for (Lesson lesson : lessons) {
    // The newest are kept, so that a drawing that has just been added always counts.
    lesson.drawings.erase(
        lesson.drawings.begin(),
        lesson.drawings.end() - std::min<std::ptrdiff_t>(drawings, std::ssize(lesson.drawings)));
    const Shape taught = shape_from_drawings(lesson.name, lesson.drawings);
    const auto known = std::ranges::find(library.shapes, lesson.name, &Shape::name);
    known == library.shapes.end() ? library.shapes.push_back(taught) : blend(*known, taught);
  }
  return library;
}

std::string to_text(const Lessons& lessons, DrawingText form) {
  json list = json::array();
  for (const Lesson& lesson : lessons) {
    json drawings = json::array();
    for (const Grid& drawing : lesson.drawings) {
      drawings.push_back(form == DrawingText::kRows ? json(rows_of(drawing)) : json(to_hex(drawing)));
    }
    list.push_back({{"id", lesson.id}, {"name", lesson.name}, {"drawings", drawings}});
  }
  return json{{"format", kFormat}, {"version", kLessonFormatVersion}, {"lessons", list}}.dump(1) + '\n';
}

Lessons parse_lessons(std::string_view text) {
  return read_json(text, "a file of Inkling's lessons", [](const json& file) {
    if (file.at("format").get<std::string>() != kFormat) throw Error("it is not a file of Inkling's lessons");
    if (file.at("version").get<double>() > kLessonFormatVersion) {
      throw Error("it has format version " + file.at("version").dump() + "; use a newer Inkling");
    }
    if (file.at("lessons").size() > kMaxLabels) throw Error("it has more lessons than a model has labels");
    Lessons lessons;
    for (const json& item : file.at("lessons")) {
      Lesson lesson{item.at("name"), {}, item.value("id", "")};
      for (const json& drawing : item.at("drawings")) lesson.drawings.push_back(drawing_of(drawing));
      add_lesson(lessons, lesson);
    }
    return lessons;
  });
}

}  // namespace inkling
