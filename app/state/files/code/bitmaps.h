// From one array of numbers to the picture that it holds.
#pragma once

#include <cstdint>
#include <span>

#include "app/state/files/code/hints.h"
#include "app/state/files/code/number_lists.h"
#include "app/state/files/frame.h"

namespace inkling {

struct Array {
  QString name;
  std::vector<Number> numbers;
  int row_length = 0;  ///< In numbers, if it is a list of rows.

  int count() const { return static_cast<int>(numbers.size()); }
  /// Of its widest number.
  int bits() const;
  bool all_in_base(int base) const;
  /// Whether it is a number a cell, spelled 0 and 1 or 0 and 255.
  bool is_cells() const;
};

/// Without a layout, it takes the one in the hints, or else guesses. Throws Error if no size fits the array.
Frame read_bitmap(const Array& array, const Hints& hints, std::optional<Layout> layout);

/// From a value for each pixel, in reading order. All but 0 are ink. `colours` says that they are 0xRRGGBB.
Frame lit_pixels(std::span<const std::uint32_t> values, int width, bool colours);

}  // namespace inkling
