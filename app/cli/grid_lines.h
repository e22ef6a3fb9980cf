#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>

#include "core/shapes/order.h"

namespace inkling::cli {

struct GridLine {
  Grid ink;
  Order order;  ///< Empty if the line gives none.
};

/// Reads a grid a line, in constant memory. Any line ends, a BOM, blank lines and outer spaces are fine.
class GridLines {
 public:
  explicit GridLines(std::istream& input) : input_(*input.rdbuf()) {}

  /// Nothing at the end of the input. Throws Error, with the line's number.
  std::optional<GridLine> next();

  /// Whether more than blanks has arrived, so that whoever writes is not waiting for an answer.
  bool ready();

 private:
  void skip_blank();

  std::streambuf& input_;
  std::int64_t line_ = 1;
  bool after_return_ = false;
};

}  // namespace inkling::cli
