#include "core/shapes/order.h"

#include <algorithm>

#include "core/grid/region.h"
#include "core/model/predictor.h"

namespace inkling {
namespace {

template <typename Key>
Order sorted_by(const Grid& grid, Key key) {
  Order order = grid.cells();
  std::ranges::sort(order, {}, [&](Cell cell) { return key(cell) * kCells + cell.index(); });
  return order;
}

int squared_distance(Cell a, Cell b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

Cell any_cell(const Grid& grid, Random& random) { return grid.cells()[random.below(grid.count())]; }

}  // namespace

Grid grid_of(std::span<const Cell> cells) {
  Grid grid;
  for (const Cell cell : cells) grid.set(cell);
  return grid;
}

Grid pen_of(std::span<const Cell> order) {
  return grid_of(order.last(std::min<std::size_t>(order.size(), kPenCells)));
}

Order swept(const Grid& grid, Random& random) {
  constexpr std::array<Cell, 6> kWays{{{1, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, 1}, {0, -1}}};
  const Cell way = kWays[random.below(kWays.size())];
  return sorted_by(grid, [&](Cell cell) { return way.x * cell.x + way.y * cell.y; });
}

Order walked(const Grid& grid, Random& random) {
  Order order = grid.cells();
  if (random.chance(0.5F)) std::swap(order.front(), order[random.below(grid.count())]);
  for (auto pen = order.begin(); pen + 1 != order.end(); ++pen) {
    const auto distance = [&](Cell cell) { return squared_distance(cell, *pen); };
    std::iter_swap(pen + 1, std::ranges::min_element(pen + 1, order.end(), {}, distance));
  }
  return order;
}

Order cell_by_cell(const Grid& grid, Random& random) {
  const float way = random.uniform();
  if (way < 0.65F) return swept(grid, random);
  if (way < 0.77F) {
    const std::uint64_t seed = random.bits();
    return sorted_by(grid, [&](Cell cell) { return Random(seed, cell.index()).below(kCells); });
  }
  if (way < 0.88F) {
    const Cell seed = any_cell(grid, random);
    return sorted_by(grid, [&](Cell cell) { return squared_distance(cell, seed); });
  }
  const Grid outline = rim(grid);
  return sorted_by(grid, [&](Cell cell) { return outline.test(cell) ? 0 : 1; });
}

}  // namespace inkling
