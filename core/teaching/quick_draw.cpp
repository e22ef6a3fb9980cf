#include "core/teaching/quick_draw.h"

#include <algorithm>
#include <cmath>

#include "core/model/predictor.h"
#include "core/shapes/path.h"
#include "core/teaching/json_records.h"
#include "core/teaching/json_text.h"

namespace inkling {
namespace {

using nlohmann::json;

constexpr double kMaxCoordinate = 1e9;

/// Some converters put numbers in quotes.
float coordinate_of(const json& item) {
  const double value = item.is_string() ? json::parse(item.get<std::string>(), nullptr, false) : item;
  if (std::abs(value) > kMaxCoordinate) throw Error("a point lies absurdly far away");
  return static_cast<float>(value);
}

/// A stroke is a list of x, a list of y and, in raw files, a list of times.
Stroke stroke_of(const json& lists) {
  const auto& x = lists.at(0).get_ref<const json::array_t&>();
  const auto& y = lists.at(1).get_ref<const json::array_t&>();
  if (x.size() != y.size()) {
    throw Error("a stroke has " + std::to_string(x.size()) + " x and " + std::to_string(y.size()) + " y");
  }
  Stroke stroke;
  for (std::size_t i = 0; i < x.size(); ++i) stroke.push_back({coordinate_of(x[i]), coordinate_of(y[i])});
  return stroke;
}

Grid drawing_of(const json& drawing) {
  std::vector<Stroke> strokes;
  for (const json& lists : drawing.get_ref<const json::array_t&>()) strokes.push_back(stroke_of(lists));
  std::erase(strokes, Stroke{});
  if (strokes.empty() || length(extent_of(strokes).size()) < 1e-6F) return {};
  place(strokes, {7.5F, 7.5F}, kSide - 1);
  return rasterised(strokes);
}

}  // namespace

Lessons read_quick_draw(std::istream& input, int drawings) {
  Lessons lessons;
  // A file has some 100,000 drawings of one word. Once that has enough, its lines need not be parsed.
  std::string enough;
  const auto take = [&](const json& record) {
    const std::string word = record.at("word");
    const auto known = std::ranges::find(lessons, word, &Lesson::name);
    if (known != lessons.end() && std::ssize(known->drawings) >= drawings) {
      enough = R"("word":)" + record.at("word").dump();
    } else if (const Grid drawing = drawing_of(record.at("drawing"));
               !drawing.empty() && record.value("recognized", true)) {
      add_lesson(lessons, {word, {drawing}});
      if (lessons.size() > kMaxLabels) throw Error("the file has more words than a model has labels");
    }
  };

  JsonRecords records(input);
  try {
    for (std::string record; records.next(record);) {
      if (!enough.empty() && record.find(enough) != std::string::npos) continue;
      read_json(record, "an object with a 'word', and a 'drawing' of strokes of numbers", take);
    }
  } catch (const Error& error) {
    throw Error("line " + std::to_string(records.line()) + ": " + error.what());
  }
  if (lessons.empty()) throw Error("it has no recognised drawing");
  return lessons;
}

}  // namespace inkling
