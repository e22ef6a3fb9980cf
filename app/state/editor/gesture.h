// One use of a tool, from press to release.
#pragma once

#include <vector>

#include "core/grid/symmetry.h"

namespace inkling {

enum class Tool { kPencil, kEraser, kLine, kRectangle, kEllipse, kFill, kSelect };

struct Brush {
  Tool tool = Tool::kPencil;
  bool pixel_perfect = true;
  bool filled = false;  ///< Rectangles, ellipses and previews of shapes.
  bool mirror_left_right = false;
  bool mirror_top_bottom = false;
  Axis upright_axis{.upright = true};
  Axis level_axis{.upright = false};

  /// The axes of the mirrors that are on.
  std::vector<Axis> mirrors() const;
  /// The cells and their images in those.
  Grid with_images(Grid cells) const;
  /// Switches that mirror on, and puts its axis as near there as it can be with cells on both sides.
  void set_mirror(Axis axis);
};

/// It keeps the ink that it began with, so its result can be taken or dropped at any moment.
class Gesture {
 public:
  /// With `erasing`, any tool takes ink away.
  Gesture(const Grid& before, const Brush& brush, bool erasing, Cell start);

  /// With `even`, a rectangle is a square and an ellipse is a circle.
  void move_to(Cell cell, bool even = false);

  Grid result() const;
  /// Carries on the order in which the earlier ink was drawn. The pencil adds its own cells, without their
  /// mirror images. The other tools have no pen, so what they add leaves no order at all.
  std::vector<Cell> order(std::vector<Cell> earlier) const;

  bool erasing() const { return erasing_; }
  bool selecting() const { return brush_.tool == Tool::kSelect && !erasing_; }
  /// The ink in the box or, after a click, all that is joined to that cell.
  Grid selected() const;
  Cell end() const { return path_.back(); }
  Box box() const;

 private:
  Grid marked() const;

  Grid before_;
  Brush brush_;
  bool erasing_;
  std::vector<Cell> path_;  ///< Freehand, every cell passed. For the other tools, the start and the end.
};

}  // namespace inkling
