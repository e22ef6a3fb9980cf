// A chip does no more than its multipliers can, and no more than its memory can feed.
// A multiply-accumulate is two operations.
#pragma once

#include <algorithm>
#include <optional>

#include "core/tpu/estimate/product.h"

namespace inkling::estimate {

struct Roofline {
  double peak = 0;       ///< Operations a second.
  double bandwidth = 0;  ///< Bytes a second. Infinite for a memory that always keeps up.

  /// The intensity, in operations a byte, above which the multipliers are the limit.
  double ridge() const { return peak / bandwidth; }
  double attainable(double intensity) const { return std::min(peak, intensity * bandwidth); }
};

/// Of all its chips together.
Roofline roofline(const Design& design);

/// The fewest rows for which the product is compute-bound, if each operand and each result crosses the memory
/// once. Nothing if no number of rows is enough.
std::optional<std::int64_t> compute_bound_rows(const Design& design, const Product& product);

}  // namespace inkling::estimate
