// One use of a tool, from press to release.
#pragma once

#include <vector>

#include "core/grid/grid.h"

namespace inkling {

enum class Tool { kPencil, kEraser, kLine, kRectangle, kEllipse, kFill };

struct Brush {
  Tool tool = Tool::kPencil;
  bool pixel_perfect = true;
  bool mirror_left_right = false;
  bool mirror_top_bottom = false;
};

/// It keeps the ink that it began with, so its result can be taken or dropped at any moment.
class Gesture {
 public:
  /// With `erasing`, any tool takes ink away.
  Gesture(const Grid& before, const Brush& brush, bool erasing, Cell start);

  /// With `even`, a rectangle is a square and an ellipse is a circle.
  void move_to(Cell cell, bool even = false);

  Grid result() const;
  bool erasing() const { return erasing_; }
  Cell end() const { return path_.back(); }

 private:
  Grid marked() const;

  Grid before_;
  Brush brush_;
  bool erasing_;
  std::vector<Cell> path_;  ///< Freehand, every cell passed. For the other tools, the start and the end.
};

}  // namespace inkling
