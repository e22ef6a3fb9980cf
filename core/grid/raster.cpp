#include "core/grid/raster.h"

namespace inkling {

Box bounds(const Grid& grid) {
  Box box;
  std::uint16_t columns = 0;
  for (int y = 0; y < kSide; ++y) {
    if (grid.rows[y] == 0) continue;
    if (columns == 0) box.top = y;
    box.bottom = y;
    columns |= grid.rows[y];
  }
  if (columns != 0) {
    box.left = std::countl_zero(columns);
    box.right = kSide - 1 - std::countr_zero(columns);
  }
  return box;
}

Grid line(Cell from, Cell to) {
  Grid grid;
  trace_line(from, to, [&](Cell cell) { grid.set(cell); });
  return grid;
}

Grid shifted(const Grid& grid, int dx, int dy) {
  Grid moved;
  if (std::abs(dx) >= kSide) return moved;
  for (int y = std::max(dy, 0); y < std::min(kSide + dy, kSide); ++y) {
    const unsigned row = grid.rows[y - dy];
    moved.rows[y] = dx >= 0 ? row >> dx : row << -dx;
  }
  return moved;
}

Grid in_corner(const Grid& grid) {
  const Box box = bounds(grid);
  return shifted(grid, -box.left, -box.top);
}

Grid flipped_left_right(const Grid& grid) {
  Grid flipped = grid;
  for (auto& row : flipped.rows) {  // Swaps bits, then pairs of them, then nibbles, then bytes.
    row = (row & 0x5555) << 1 | (row >> 1 & 0x5555);
    row = (row & 0x3333) << 2 | (row >> 2 & 0x3333);
    row = (row & 0x0f0f) << 4 | (row >> 4 & 0x0f0f);
    row = std::rotl(row, 8);
  }
  return flipped;
}

Grid flipped_top_bottom(const Grid& grid) {
  Grid flipped = grid;
  std::ranges::reverse(flipped.rows);
  return flipped;
}

Grid dilated(const Grid& grid) {
  std::array<std::uint16_t, kSide + 2> wide{};  // With an empty row above and below.
  for (int y = 0; y < kSide; ++y) wide[y + 1] = grid.rows[y] | grid.rows[y] << 1 | grid.rows[y] >> 1;
  Grid grown;
  for (int y = 0; y < kSide; ++y) grown.rows[y] = wide[y] | wide[y + 1] | wide[y + 2];
  return grown;
}

Grid blots(const Grid& grid) {
  const Grid pairs = grid & shifted(grid, -1, 0);
  return pairs & shifted(pairs, 0, -1);
}

std::uint8_t neighbours(const Grid& grid, Cell cell) {
  constexpr std::array<Cell, 8> kCircle{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
  unsigned around = 0;
  for (int i = 0; i < 8; ++i)
    around |= (grid.test({cell.x + kCircle[i].x, cell.y + kCircle[i].y}) ? 1U : 0U) << i;
  return around;
}

}  // namespace inkling
