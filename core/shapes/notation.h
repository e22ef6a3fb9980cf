// The words of a line in a shapes file: numbers, choices in braces, and strokes. Each reader throws Error.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/shapes/path.h"

namespace inkling::notation {

inline constexpr std::size_t kMaxWaysInShape = 128;

using Words = std::vector<std::string_view>;

/// Blanks part words, each of `;{|}=` is a word, and `//` ends the line.
Words split(std::string_view line);

/// For an error's message.
std::string quoted(std::string_view word);

/// Hands out a line's words from left to right.
class Reader {
 public:
  explicit Reader(std::span<const std::string_view> words) : words_(words) {}

  bool done() const { return words_.empty(); }
  /// Whether the keyword comes next, in any letter case.
  bool sees(std::string_view keyword) const;
  /// The same, and passes over it.
  bool take(std::string_view keyword);
  std::string_view next();
  float number();
  float share();
  /// Up to the next `;` or the line's end.
  std::vector<Knot> stroke();
  /// Throws if a word is left.
  void finish() const;

 private:
  std::span<const std::string_view> words_;
};

/// A form's words with one choice made in each pair of braces.
struct Variant {
  Words words;
  float share = 1;
};

/// Of the rest of the line. Their shares sum to 1.
std::vector<Variant> read_variants(Reader& reader);

}  // namespace inkling::notation
