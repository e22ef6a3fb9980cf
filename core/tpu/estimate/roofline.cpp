#include "core/tpu/estimate/roofline.h"

#include <cmath>

namespace inkling::estimate {

Roofline roofline(const Design& design) {
  const double hertz = 1e6 * design.megahertz;
  return {.peak = 2 * hertz * design.side * design.side,
          .bandwidth = hertz * design.memory_width * design.value_bytes};
}

std::optional<std::int64_t> compute_bound_rows(const Roofline& roof, int depth, int columns,
                                               int value_bytes) {
  // In seconds: each row computes for longer than it takes to move, until that has paid for the weights.
  const double weights = static_cast<double>(depth) * columns;
  const double move = value_bytes / roof.bandwidth;
  const double gain = 2 * weights / roof.peak - (depth + columns) * move;
  if (gain <= 0) return std::nullopt;
  return static_cast<std::int64_t>(std::ceil(weights * move / gain));
}

}  // namespace inkling::estimate
