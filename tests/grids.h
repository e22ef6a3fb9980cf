// Grids for tests.
#pragma once

#include <initializer_list>
#include <ostream>
#include <string_view>

#include "core/grid/grid.h"
#include "core/random.h"

namespace inkling {

inline void PrintTo(const Grid& grid, std::ostream* out) { *out << '\n' << to_text(grid); }

/// Rows of '#' and '.', from the top left corner.
inline Grid picture(std::initializer_list<std::string_view> rows) {
  Grid grid;
  int y = 0;
  for (const auto row : rows) {
    for (int x = 0; x < std::ssize(row); ++x) grid.set({x, y}, row[x] == '#');
    ++y;
  }
  return grid;
}

inline Grid random_grid(Random& random, float density = 0.5F) {
  Grid grid;
  for (int index = 0; index < kCells; ++index) grid.set(Cell::at(index), random.chance(density));
  return grid;
}

}  // namespace inkling
