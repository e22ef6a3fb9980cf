#include "core/tpu/estimate/product.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>

namespace inkling::estimate {
namespace {

// The array moves in lockstep, so it can skip a step only if all that enters in that step is zero.

/// An output-stationary step is one column of `side` rows.
double share_of_columns_kept(const Product& product, int side) {
  const auto first_rows = static_cast<std::uint16_t>((1U << std::min(side, kPatternRows)) - 1);
  const std::int64_t groups = std::min<std::int64_t>(divide_up(product.rows, side), kPatternRows);
  std::int64_t kept = 0;
  for (int group = 0; group < groups; ++group) {
    const std::uint16_t rows = std::rotl(first_rows, group * side);
    kept += std::ranges::count_if(product.nonzero, [rows](int column) { return (column & rows) != 0; });
  }
  return static_cast<double>(kept) / static_cast<double>(groups * std::ssize(product.nonzero));
}

/// A weight-stationary step is one row of `side` columns.
double share_of_rows_kept(const Product& product, int side) {
  std::vector<std::uint16_t> groups(divide_up(std::ssize(product.nonzero), side));
  for (int column = 0; column < std::ssize(product.nonzero); ++column)
    groups[column / side] |= product.nonzero[column];
  int kept = 0;
  for (const std::uint16_t rows : groups) kept += std::popcount(rows);
  return kept / static_cast<double>(kPatternRows * groups.size());
}

/// The smaller product that is left to compute.
Product after_skipping(Product product, const Design& design) {
  if (!design.zero_skipping || product.nonzero.empty()) return product;
  const bool sums_stay = design.dataflow == Dataflow::kOutputStationary;
  const double share = (sums_stay ? share_of_columns_kept : share_of_rows_kept)(product, design.side);
  std::int64_t& steps = sums_stay ? product.depth : product.rows;
  steps = std::max<std::int64_t>(1, std::llround(static_cast<double>(steps) * share));
  return product;
}

/// All of a product's tiles are alike.
struct Tiling {
  std::int64_t tiles = 0;
  std::int64_t right_reads = 0;
  std::int64_t preload = 0;  // Clocks for which a tile's weights enter, before anything else can.
  std::int64_t steps = 0;    // Clocks for which its operands enter.
  std::int64_t fill = 0;     // From its last step to its last result.
};

/// The tiles that cover `count` matrices. Small ones share a tile, along its diagonal.
std::int64_t tiles_over(std::int64_t count, std::int64_t height, std::int64_t width, std::int64_t side) {
  const std::int64_t together = std::max<std::int64_t>(1, side / std::max(height, width));
  return divide_up(count, together) * divide_up(height, side) * divide_up(width, side);
}

/// A tile is side x side results. A bias is one more step.
Tiling output_stationary(const Product& product, const Design& design) {
  const std::int64_t side = design.side;
  const std::int64_t depth = product.depth + (product.bias ? 1 : 0);
  const std::int64_t steps = design.tile_depth > 0 ? design.tile_depth : depth;
  return {.tiles = tiles_over(product.count, product.rows, product.columns, side) * divide_up(depth, steps),
          .right_reads = product.count * divide_up(product.rows, side) * depth * product.columns,
          .steps = steps,
          .fill = 2 * side - 2};
}

/// A tile is side x side weights. Every row streams past them, and its sums fall out of the bottom.
Tiling weight_stationary(const Product& product, const Design& design) {
  const std::int64_t side = design.side;
  return {.tiles = tiles_over(product.count, product.depth, product.columns, side),
          .right_reads = product.count * product.depth * product.columns,
          .preload = side - 1,
          .steps = product.rows,
          .fill = 2 * side - 1};
}

/// Both operands and the result.
std::int64_t numbers_in(const Product& product) {
  return product.count * ((product.rows + product.columns) * product.depth + product.rows * product.columns);
}

}  // namespace

Cost cost(const Product& product, const Design& design) {
  const Product kept = after_skipping(product, design);
  const Tiling tiling = design.dataflow == Dataflow::kOutputStationary ? output_stationary(kept, design)
                                                                       : weight_stationary(kept, design);
  Cost result{.tiles = tiling.tiles,
              .skipped_macs = product.macs() - kept.macs(),
              .left_reads = kept.count * kept.rows * kept.depth * divide_up(kept.columns, design.side),
              .right_reads = tiling.right_reads};
  const std::int64_t moved = design.cached ? numbers_in(product) : tiling.right_reads;
  result.bytes = divide_up(moved * design.weight_bits, CHAR_BIT);
  result.load = design.memory_bytes > 0 ? divide_up(result.bytes, design.memory_bytes) : 0;

  const std::int64_t turns = divide_up(tiling.tiles, design.arrays);
  const std::int64_t alone = tiling.steps + tiling.fill;
  if (design.double_buffering) {
    // Meanwhile the last tile's sums leave, or the next one's weights enter, a line of cells a clock.
    result.compute = (turns - 1) * std::max<std::int64_t>(tiling.steps, design.side) + alone;
    result.cycles = std::max(result.load, result.compute);
  } else {
    result.compute = turns * (tiling.preload + alone);
    result.cycles = std::max(result.load, turns * tiling.preload) + turns * alone;
  }
  return result;
}

}  // namespace inkling::estimate
