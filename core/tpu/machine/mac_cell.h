// One cell of the array: it multiplies the operands that pass through it, and keeps their sum.
#pragma once

#include <cstdint>

#include "core/tpu/number.h"

namespace inkling::tpu {

/// A cell's four registers, wherever they are stored.
struct MacCell {
  Value& left;  ///< Goes on to the cell on the right.
  Value& top;   ///< Goes on to the cell below.
  std::int32_t& product;
  Sum& sum;

  /// With `restart`, the product is a tile's first.
  void clock(Value from_left, Value from_top, bool restart) const {
    sum = (restart ? 0 : sum) + product;
    product = left * top;
    left = from_left;
    top = from_top;
  }
};

}  // namespace inkling::tpu
