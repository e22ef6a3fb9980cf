// Reads the shape library's text format, which docs/shapes.md describes.
#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/error.h"
#include "core/grid/raster.h"
#include "core/model/predictor.h"
#include "core/shapes/library.h"
#include "core/shapes/path.h"

namespace inkling {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kMaxBytes = 4 << 20;
constexpr std::size_t kMaxWordsInLine = 400;
constexpr std::size_t kMaxWaysInShape = 128;
constexpr float kMaxNumber = 1000;

using Words = std::vector<std::string_view>;

std::string quoted(std::string_view word) { return "'" + std::string(word.substr(0, 40)) + "'"; }

/// Blanks part words, each of `;{|}=` is a word, and `//` ends the line.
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

bool is(std::string_view word, std::string_view keyword) {
  return std::ranges::equal(word, keyword, [](char a, char b) { return (a | 0x20) == b; });
}

float number(std::string_view word) {
  float value = 0;
  const auto [stop, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (failure != std::errc{} || stop != word.data() + word.size() || !(std::abs(value) <= kMaxNumber)) {
    throw Error(quoted(word) + " is not a number from -1000 to 1000");
  }
  return value;
}

float share(std::string_view word) {
  const float value = number(word);
  if (value < 0.001F) throw Error(quoted(word) + " is not a share or weight: the least is 0.001");
  return value;
}

Point point(std::string_view word) {
  const auto comma = word.find(',');
  if (comma == std::string_view::npos) throw Error(quoted(word) + " is not a point such as 20,35");
  return {number(word.substr(0, comma)), number(word.substr(comma + 1))};
}

/// Hands out a line's words from left to right.
class Reader {
 public:
  explicit Reader(std::span<const std::string_view> words) : words_(words) {}

  bool done() const { return words_.empty(); }
  std::string_view peek() const { return done() ? "" : words_.front(); }

  std::string_view next() {
    if (done()) throw Error("the line ends too soon");
    const auto word = words_.front();
    words_ = words_.subspan(1);
    return word;
  }

  bool take(std::string_view keyword) {
    const bool found = peek() == keyword || is(peek(), keyword);
    if (found) next();
    return found;
  }

  void finish() const {
    if (!done()) throw Error(quoted(peek()) + " does not belong here");
  }

 private:
  std::span<const std::string_view> words_;
};

/// A form's words with one choice made in each pair of braces.
struct Variant {
  Words words;
  float share = 1;
};

/// Reads `2: a | b }`. The shares that it returns sum to 1.
std::vector<Variant> read_choices(Reader& reader) {
  std::vector<Variant> choices(1);
  for (auto word = reader.next(); word != "}"; word = reader.next()) {
    if (word == "|") {
      choices.emplace_back();
    } else if (word.ends_with(':')) {
      choices.back().share = share(word.substr(0, word.size() - 1));
    } else {
      choices.back().words.push_back(word);
    }
  }
  float total = 0;
  for (const Variant& choice : choices) total += choice.share;
  for (Variant& choice : choices) choice.share /= total;
  return choices;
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

Stroke read_stroke(Reader& reader) {
  std::vector<Knot> knots;
  while (!reader.done() && !reader.take(";")) {
    const bool ring = reader.take("ring");
    if (ring || reader.take("arc")) {
      const Point centre = point(reader.next());
      const Point radii = point(reader.next());
      const float from = ring ? 95 : number(reader.next());
      const float to = ring ? 455 : number(reader.next());
      std::ranges::copy(arc(centre, radii, from, to), std::back_inserter(knots));
    } else {
      const auto word = reader.next();
      const bool smooth = word.starts_with('~');
      knots.push_back({point(word.substr(smooth ? 1 : 0)), smooth});
    }
  }
  if (knots.empty()) throw Error("a stroke has no points");
  return stroke_through(knots);
}

struct Shares {
  float own = 1;
  float mirrored = 0;
};

Shares read_shares(Reader& reader) {
  Shares shares;
  if (!reader.done() && reader.peek() != "=" && !is(reader.peek(), "mirror"))
    shares.own = share(reader.next());
  if (reader.take("mirror")) shares.mirrored = share(reader.next());
  return shares;
}

class Parser {
 public:
  void read_line(const Words& words) {
    if (words.empty()) return;
    if (words.size() == 1 && words[0].find_first_not_of("#.") == std::string_view::npos) {
      return read_sprite_row(words[0]);
    }
    end_sprite();
    Reader reader(words);
    if (reader.take("version")) {
      if (number(reader.next()) > kVersion) throw Error("these shapes need a newer Inkling");
    } else if (reader.take("shape")) {
      read_shape(reader);
    } else if (reader.take("form")) {
      read_form(reader);
    } else if (reader.take("sprite")) {
      sprite_shares_ = read_shares(reader);
    } else {
      throw Error(quoted(words[0]) + " is not version, shape, form, sprite or a row of # and .");
    }
    reader.finish();
  }

  Library finish() {
    end_sprite();
    if (library_.shapes.empty()) throw Error("there is no shape");
    end_shape();
    return std::move(library_);
  }

 private:
  Shape& shape() {
    if (library_.shapes.empty()) throw Error("a 'shape NAME' line must come first");
    Shape& last = library_.shapes.back();
    if (last.forms.size() + last.sprites.size() >= kMaxWaysInShape)
      throw Error("a shape has at most 128 forms");
    return last;
  }

  void read_shape(Reader& reader) {
    if (!library_.shapes.empty()) end_shape();
    const auto name = reader.next();
    if (library_.find(name) != nullptr) throw Error("there is already a shape " + quoted(name));
    if (library_.shapes.size() + 1 == kMaxLabels) throw Error("a library has at most 126 shapes");
    library_.shapes.push_back({std::string(name), reader.take("weight") ? share(reader.next()) : 1, {}, {}});
  }

  void end_shape() {
    Shape& last = library_.shapes.back();
    float total = 0;
    for (const Form& form : last.forms) total += form.share;
    for (const Sprite& sprite : last.sprites) total += sprite.share;
    if (total == 0) throw Error("the shape " + quoted(last.name) + " has no form or sprite");
    for (Form& form : last.forms) form.share /= total;
    for (Sprite& sprite : last.sprites) sprite.share /= total;
  }

  void read_form(Reader& reader) {
    const Shares shares = read_shares(reader);
    if (!reader.take("=")) throw Error("'=' must stand before a form's strokes");
    for (const Variant& variant : read_variants(reader)) {
      Reader words(variant.words);
      std::vector<Stroke> strokes{read_stroke(words)};
      while (!words.done()) strokes.push_back(read_stroke(words));
      if (length(extent_of(strokes).size()) < 1) throw Error("a form must be larger than a dot");
      place(strokes, {0, 0}, 1);
      shape().forms.push_back({strokes, shares.own * variant.share});
      mirror(strokes);
      if (shares.mirrored > 0) shape().forms.push_back({strokes, shares.mirrored * variant.share});
    }
  }

  void read_sprite_row(std::string_view row) {
    if (!sprite_shares_) throw Error("a 'sprite' line must come before the rows");
    if (row.size() > kSide || sprite_rows_ == kSide) throw Error("a sprite is at most 16 by 16");
    for (int x = 0; x < std::ssize(row); ++x) sprite_.set({x, sprite_rows_}, row[x] == '#');
    ++sprite_rows_;
  }

  void end_sprite() {
    if (!sprite_shares_) return;
    const auto [own, mirrored] = *sprite_shares_;
    if (sprite_.empty()) throw Error("the sprite above has no ink");
    shape().sprites.push_back({in_corner(sprite_), own});
    if (mirrored > 0) shape().sprites.push_back({in_corner(flipped_left_right(sprite_)), mirrored});
    sprite_shares_.reset();
    sprite_ = {};
    sprite_rows_ = 0;
  }

  Library library_;
  std::optional<Shares> sprite_shares_;  // Set while a sprite's rows are being read.
  Grid sprite_;
  int sprite_rows_ = 0;
};

}  // namespace

Library parse_library(std::string_view text) {
  if (text.size() > kMaxBytes) throw Error("a shapes file is at most 4 MB");
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  Parser parser;
  int line = 0;
  try {
    while (!text.empty()) {
      ++line;
      const auto end = std::min(text.find_first_of("\r\n"), text.size());
      parser.read_line(split(text.substr(0, end)));
      text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return parser.finish();
  } catch (const Error& error) {
    if (line == 0) throw;
    throw Error("line " + std::to_string(line) + " of the shapes: " + error.what());
  }
}

}  // namespace inkling
