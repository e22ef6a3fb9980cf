#include "core/tpu/estimate/product.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace inkling::estimate {
namespace {

/// All of a product's tiles are alike.
struct Tiling {
  std::int64_t tiles = 0;
  std::int64_t weights = 0;  // That all the tiles read.
  std::int64_t steps = 0;    // Clocks for which its operands enter.
  std::int64_t period = 0;   // From its start to the next one's, at the least.
  std::int64_t fill = 0;     // From its last step to its last result.
};

// The array moves in lockstep, so it can skip a step only if all that enters in that step is zero.

/// A step is one column of `side` rows.
double share_of_columns_kept(const Product& product, int side) {
  const auto first_rows = static_cast<std::uint16_t>((1U << std::min(side, kTokens)) - 1);
  const std::int64_t groups = std::min<std::int64_t>(divide_up(product.rows, side), kTokens);
  std::int64_t kept = 0;
  for (int group = 0; group < groups; ++group) {
    const std::uint16_t rows = std::rotl(first_rows, group * side);
    kept += std::ranges::count_if(product.nonzero, [rows](int column) { return (column & rows) != 0; });
  }
  return static_cast<double>(kept) / static_cast<double>(groups * product.depth);
}

/// A step is one row of `side` columns.
double share_of_rows_kept(const Product& product, int side) {
  std::vector<std::uint16_t> groups(divide_up(product.depth, side));
  for (int column = 0; column < product.depth; ++column) groups[column / side] |= product.nonzero[column];
  int kept = 0;
  for (const std::uint16_t rows : groups) kept += std::popcount(rows);
  return kept / static_cast<double>(kTokens * groups.size());
}

std::int64_t after_skipping(std::int64_t steps, const Product& product, const Design& design,
                            double (*share_kept)(const Product&, int)) {
  if (!design.zero_skipping || product.nonzero.empty()) return steps;
  const double kept = static_cast<double>(steps) * share_kept(product, design.side);
  return std::max<std::int64_t>(1, std::llround(kept));
}

/// A tile is side x side results. A bias is one more step, and the sums drain a column a clock.
Tiling output_stationary(const Product& product, const Design& design) {
  const std::int64_t side = design.side;
  const std::int64_t depth =
      after_skipping(product.depth, product, design, share_of_columns_kept) + (product.bias ? 1 : 0);
  const std::int64_t steps = design.tile_depth > 0 ? design.tile_depth : depth;
  return {.tiles = divide_up(product.rows, side) * divide_up(product.columns, side) * divide_up(depth, steps),
          .weights = divide_up(product.rows, side) * depth * product.columns,
          .steps = steps,
          .period = std::max(steps, side),
          .fill = 2 * (side - 1)};
}

/// A tile is side x side weights. Every row streams past them, and its sums fall out of the bottom.
Tiling weight_stationary(const Product& product, const Design& design) {
  const std::int64_t side = design.side;
  const std::int64_t steps = after_skipping(product.rows, product, design, share_of_rows_kept);
  return {.tiles = divide_up(product.depth, side) * divide_up(product.columns, side),
          .weights = product.depth * product.columns,
          .steps = steps,
          .period = std::max(steps, side),  // The next weights shift in, a row a clock.
          .fill = 2 * side - 1};
}

}  // namespace

Cost cost(const Product& product, const Design& design) {
  const Tiling tiling = design.dataflow == Dataflow::kOutputStationary ? output_stationary(product, design)
                                                                       : weight_stationary(product, design);
  const std::int64_t tiles = product.count * tiling.tiles;
  const std::int64_t weights = product.count * tiling.weights;
  const std::int64_t load = divide_up(weights, design.memory_width);
  const std::int64_t alone = tiling.steps + tiling.fill;
  const std::int64_t compute = design.double_buffering ? (tiles - 1) * tiling.period + alone : tiles * alone;
  return {.tiles = tiles,
          .weights = weights,
          .load = load,
          .compute = compute,
          .cycles = design.double_buffering ? std::max(load, compute) : load + compute};
}

}  // namespace inkling::estimate
