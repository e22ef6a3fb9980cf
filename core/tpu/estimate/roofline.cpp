#include "core/tpu/estimate/roofline.h"

#include <climits>
#include <cmath>

namespace inkling::estimate {

Roofline roofline(const Design& design) {
  const double chip_cycles = 1e6 * design.megahertz * design.chips;  // In a second.
  return {.peak = 2 * chip_cycles * design.arrays * design.side * design.side,
          .bandwidth = design.memory_bytes > 0 ? chip_cycles * design.memory_bytes : HUGE_VAL};
}

std::optional<std::int64_t> compute_bound_rows(const Design& design, const Product& product) {
  // In seconds: each row computes for longer than it takes to move, until that has paid for the weights.
  const Roofline roof = roofline(design);
  const auto weights = static_cast<double>(product.depth * product.columns);
  const double move = design.weight_bits / (CHAR_BIT * roof.bandwidth);
  const double gain = 2 * weights / roof.peak - static_cast<double>(product.depth + product.columns) * move;
  if (weights * move >= gain * INT32_MAX) return std::nullopt;
  return std::max<std::int64_t>(1, static_cast<std::int64_t>(std::ceil(weights * move / gain)));
}

}  // namespace inkling::estimate
