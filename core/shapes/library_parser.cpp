// Reads the shape library's text format, which docs/shapes.md describes.
#include <algorithm>
#include <cmath>
#include <optional>

#include "core/error.h"
#include "core/grid/raster.h"
#include "core/model/predictor.h"
#include "core/shapes/library.h"
#include "core/shapes/notation.h"

namespace inkling {
namespace {

using namespace notation;

constexpr int kVersion = 2;
constexpr std::size_t kMaxBytes = 4 << 20;

struct Shares {
  float own = 1;
  float mirrored = 0;
};

Shares read_shares(Reader& reader) {
  Shares shares;
  if (!reader.done() && !reader.sees("=") && !reader.sees("mirror")) shares.own = reader.share();
  if (reader.take("mirror")) shares.mirrored = reader.share();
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
      if (reader.number() > kVersion) throw Error("these shapes need a newer Inkling");
    } else if (reader.take("shape")) {
      read_shape(reader);
    } else if (reader.take("form")) {
      read_form(reader);
    } else if (reader.take("clean")) {
      read_clean(reader);
    } else if (reader.take("group")) {
      group_ = reader.next();
    } else if (reader.take("sprite")) {
      sprite_shares_ = read_shares(reader);
    } else {
      throw Error(quoted(words[0]) +
                  " is not version, group, shape, form, clean, sprite or a row of # and .");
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
    if (last.forms.size() + last.sprites.size() + last.clean.size() >= kMaxWaysInShape)
      throw Error("a shape has at most 128 forms");
    return last;
  }

  void read_shape(Reader& reader) {
    if (!library_.shapes.empty()) end_shape();
    const auto name = reader.next();
    if (library_.find(name) != nullptr) throw Error("there is already a shape " + quoted(name));
    if (library_.shapes.size() + 1 == kMaxLabels)
      throw Error("a library has at most " + std::to_string(kMaxLabels - 1) + " shapes");
    Shape& added = library_.shapes.emplace_back();
    added.name = name;
    added.group = group_;
    if (reader.take("weight")) added.weight = reader.share();
    if (!reader.take("also")) return;
    while (!reader.done()) added.aliases.emplace_back(reader.next());
  }

  void end_shape() {
    Shape& last = library_.shapes.back();
    float total = 0;
    for (const Form& form : last.forms) total += form.share;
    for (const Sprite& sprite : last.sprites) total += sprite.share;
    if (total == 0) throw Error("the shape " + quoted(last.name) + " has no form or sprite");
    for (Form& form : last.forms) form.share /= total;
    for (Sprite& sprite : last.sprites) sprite.share /= total;
    if (last.clean.empty() && !last.forms.empty()) last.clean.push_back(clean_version_of(last.forms.front()));
    for (const Sprite& sprite : last.sprites) last.clean.push_back({.cells = sprite.cells, .strokes = {}});
  }

  void read_form(Reader& reader) {
    const Shares shares = read_shares(reader);
    if (!reader.take("=")) throw Error("'=' must stand before a form's strokes");
    for (const Variant& variant : read_variants(reader)) {
      Reader words(variant.words);
      std::vector<Stroke> strokes{stroke_through(words.stroke())};
      while (!words.done()) strokes.push_back(stroke_through(words.stroke()));
      if (length(extent_of(strokes).size()) < 1) throw Error("a form must be larger than a dot");
      place(strokes, {0, 0}, 1);
      shape().forms.push_back({strokes, shares.own * variant.share});
      mirror(strokes);
      if (shares.mirrored > 0) shape().forms.push_back({strokes, shares.mirrored * variant.share});
    }
  }

  void read_clean(Reader& reader) {
    const std::optional<float> axis = reader.take("mirror") ? std::optional(reader.number()) : std::nullopt;
    if (!reader.take("=")) throw Error("'=' must stand before a clean version's strokes");
    std::vector<CleanStroke> strokes;
    do {
      const bool solid = reader.take("solid");
      strokes.push_back({pieces_through(reader.stroke()), solid});
    } while (!reader.done());
    shape().clean.push_back(clean_version_of(std::move(strokes), axis));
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
  std::string group_ = "things";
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
