#include "core/grid/region.h"

namespace inkling {
namespace {

Grid border() {
  Grid grid;
  grid.rows.fill(0x8001);
  grid.rows.front() = grid.rows.back() = 0xffff;
  return grid;
}

/// All that repeated steps reach from the seed without leaving `within`.
Grid spread(Grid seed, const Grid& within, Grid (*step)(const Grid&)) {
  for (Grid before; before != seed;) {
    before = seed;
    seed = step(before) & within;
  }
  return seed;
}

}  // namespace

Grid widened(const Grid& grid) {
  std::array<std::uint16_t, kSide + 2> rows{};  // With an empty row above and below.
  std::ranges::copy(grid.rows, rows.begin() + 1);
  Grid wide;
  for (int y = 0; y < kSide; ++y)
    wide.rows[y] = rows[y] | rows[y + 2] | rows[y + 1] | rows[y + 1] << 1 | rows[y + 1] >> 1;
  return wide;
}

Grid silhouette(const Grid& grid) { return ~spread(border() - grid, ~grid, widened); }

Grid rim(const Grid& grid) { return grid & (widened(~grid) | border()); }

Grid filled_in(const Grid& lines) {
  const Grid whole = silhouette(lines);
  return whole - (lines - dilated(~whole) - border());
}

bool is_filled(const Grid& grid) { return 4 * blots(grid).count() > grid.count(); }

std::vector<Grid> components(Grid grid) {
  std::vector<Grid> parts;
  while (!grid.empty()) {
    const int top = bounds(grid).top;
    Grid seed;
    seed.rows[top] = std::bit_floor(grid.rows[top]);
    grid = grid - parts.emplace_back(spread(seed, grid, dilated));
  }
  return parts;
}

}  // namespace inkling
