#include "core/shapes/notation.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "core/error.h"

namespace inkling::notation {
namespace {

constexpr std::size_t kMaxWordsInLine = 400;
constexpr float kMaxNumber = 1000;

float to_number(std::string_view word) {
  float value = 0;
  const auto [stop, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (failure != std::errc{} || stop != word.data() + word.size() || !(std::abs(value) <= kMaxNumber)) {
    throw Error(quoted(word) + " is not a number from -1000 to 1000");
  }
  return value;
}

float to_share(std::string_view word) {
  const float value = to_number(word);
  if (value < 0.001F) throw Error(quoted(word) + " is not a share or weight: the least is 0.001");
  return value;
}

Point to_point(std::string_view word) {
  const auto comma = word.find(',');
  if (comma == std::string_view::npos) throw Error(quoted(word) + " is not a point such as 20,35");
  return {to_number(word.substr(0, comma)), to_number(word.substr(comma + 1))};
}

/// Reads `2: a | b }`. The shares that it returns sum to 1.
std::vector<Variant> read_choices(Reader& reader) {
  std::vector<Variant> choices(1);
  for (auto word = reader.next(); word != "}"; word = reader.next()) {
    if (word == "|") {
      choices.emplace_back();
    } else if (word.ends_with(':')) {
      choices.back().share = to_share(word.substr(0, word.size() - 1));
    } else {
      choices.back().words.push_back(word);
    }
  }
  float total = 0;
  for (const Variant& choice : choices) total += choice.share;
  for (Variant& choice : choices) choice.share /= total;
  return choices;
}

}  // namespace

Words split(std::string_view line) {
  constexpr std::string_view kBlanks = " \t\r";
  constexpr std::string_view kBreaks = " \t\r;{|}=";
  line = line.substr(0, line.find("//"));
  Words words;
  for (auto at = line.find_first_not_of(kBlanks); at < line.size();
       at = line.find_first_not_of(kBlanks, at)) {
    if (words.size() == kMaxWordsInLine) throw Error("a line has at most 400 words");
    words.push_back(line.substr(at, std::max<std::size_t>(line.find_first_of(kBreaks, at) - at, 1)));
    at += words.back().size();
  }
  return words;
}

std::string quoted(std::string_view word) { return std::string("'").append(word.substr(0, 40)) + "'"; }

bool Reader::sees(std::string_view keyword) const {
  const auto same = [](unsigned char a, char b) { return std::tolower(a) == b; };
  return !done() && std::ranges::equal(words_.front(), keyword, same);
}

bool Reader::take(std::string_view keyword) {
  const bool found = sees(keyword);
  if (found) next();
  return found;
}

std::string_view Reader::next() {
  if (done()) throw Error("the line ends too soon");
  const auto word = words_.front();
  words_ = words_.subspan(1);
  return word;
}

float Reader::number() { return to_number(next()); }

float Reader::share() { return to_share(next()); }

std::vector<Knot> Reader::stroke() {
  std::vector<Knot> knots;
  while (!done() && !take(";")) {
    const bool ring = take("ring");
    if (ring || take("arc")) {
      const Point centre = to_point(next());
      const Point radii = to_point(next());
      const float from = ring ? 95 : number();
      const float to = ring ? 455 : number();
      std::ranges::copy(arc(centre, radii, from, to), std::back_inserter(knots));
    } else {
      const auto word = next();
      const bool smooth = word.starts_with('~');
      knots.push_back({to_point(word.substr(smooth ? 1 : 0)), smooth});
    }
  }
  if (knots.empty()) throw Error("a stroke has no points");
  return knots;
}

void Reader::finish() const {
  if (!done()) throw Error(quoted(words_.front()) + " does not belong here");
}

std::vector<Variant> read_variants(Reader& reader) {
  std::vector<Variant> variants(1);
  while (!reader.done()) {
    if (!reader.take("{")) {
      const auto word = reader.next();
      for (Variant& variant : variants) variant.words.push_back(word);
      continue;
    }
    const auto choices = read_choices(reader);
    if (variants.size() * choices.size() > kMaxWaysInShape) throw Error("the braces make over 128 forms");
    std::vector<Variant> longer;
    for (const Variant& start : variants) {
      for (const Variant& choice : choices) {
        Variant& both = longer.emplace_back(start);
        both.words.insert(both.words.end(), choice.words.begin(), choice.words.end());
        both.share *= choice.share;
      }
    }
    variants = std::move(longer);
  }
  return variants;
}

}  // namespace inkling::notation
