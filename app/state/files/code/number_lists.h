// Finds the lists of numbers in C, C++, Python or JSON, without knowing more of those languages.
#pragma once

#include <QString>
#include <cstdint>
#include <vector>

namespace inkling {

struct Number {
  std::uint32_t value = 0;
  int base = 10;
  int bits = 0;  ///< As many as its digits spell; in decimal, as many as its value needs.
  int line = 0;
};

/// What stands in one pair of brackets of any kind, or in a string of bytes.
struct NumberList {
  QString name;  ///< Of the variable that it is a part of, if any.
  int line = 1;
  std::vector<Number> numbers = {};
  std::vector<NumberList> lists = {};
  /// The first thing in it that is no number, list, comma or comment, such as a name or an operator.
  QString stray = {};
  int stray_line = 0;
};

/// The whole text, as the outermost list. Throws Error if brackets lie too deep.
NumberList find_number_lists(const QString& code);

}  // namespace inkling
