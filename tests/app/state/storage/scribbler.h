// The scribbler is a program that draws and saves until it is killed. Each drawing says which step it is.
#pragma once

#include <chrono>

#include "tests/grids.h"

namespace inkling {

inline constexpr std::chrono::milliseconds kScribbleInterval{10};

inline Grid scribble(int step) {
  Random random(step);
  Grid grid = random_grid(random);
  grid.rows[0] = step;
  return grid;
}

}  // namespace inkling
