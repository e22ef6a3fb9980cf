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

Grid box_cells(const Box& box) {
  const Grid from_corner = shifted(~Grid{}, std::max(box.left, 0), std::max(box.top, 0));
  return from_corner &
         shifted(~Grid{}, std::min(box.right + 1 - kSide, 0), std::min(box.bottom + 1 - kSide, 0));
}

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
  const Grid outline = lines & (dilated(~whole) | border());
  Grid filled = whole;
  for (const Grid& detail : components(lines - outline)) {
    // What only thickens the outline, as at an inward corner, is no detail.
    if (!(detail - dilated(outline)).empty()) filled = filled - detail;
  }
  return filled;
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
