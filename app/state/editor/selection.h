// Cells that float above the rest of a drawing, to be moved, turned or resized. Those that are pushed beside
// the grid are kept, and come back.
#pragma once

#include <functional>
#include <vector>

#include "core/grid/raster.h"

namespace inkling {

class Selection {
 public:
  enum class Kind {
    kWhole,    ///< All the ink, during a run of nudges and turns. It has no frame.
    kPart,     ///< Ink that the user has picked.
    kPreview,  ///< Cells that are not ink yet.
  };
  /// Draws a shape in a box, outlined or filled.
  using Draw = std::function<Grid(const Box& box, bool filled)>;

  static constexpr int kSmallestSide = 3;

  /// `order` is that in which the cells, and those beneath them, were drawn.
  Selection(Kind kind, const Grid& cells, const Grid& beneath, std::vector<Cell> order = {});
  /// A preview that can be resized, unless `draw` is null. `filled` says how the cells were drawn.
  Selection(const Grid& cells, const Grid& beneath, Draw draw, bool filled);

  Kind kind() const { return kind_; }
  const Box& box() const { return box_; }
  bool resizable() const { return draw_ != nullptr; }

  /// Those that are on the grid.
  Grid cells() const;
  const Grid& beneath() const { return beneath_; }
  Grid result() const { return beneath_ | cells(); }
  /// The order of drawing, with each floating cell where it is now.
  std::vector<Cell> order() const;

  void move(int dx, int dy);
  void centre();
  void flip_left_right();
  void flip_top_bottom();
  void rotate_right();
  void rotate_left();
  /// Moves one corner of the box, as far as the limits of size allow. Does nothing unless it is resizable.
  void stretch(Cell corner, int dx, int dy);
  void set_filled(bool filled);

 private:
  /// From a cell of the source to its place in the box, where (0, 0) is the box's top left.
  Cell turned(Cell cell) const;
  Cell placed(Cell cell) const;
  void transpose();
  void redraw();

  Kind kind_;
  Grid beneath_;
  Box box_;
  Cell lifted_from_;  ///< The box's first top left.
  Grid source_;       ///< The cells, unturned, in the grid's top left corner.
  std::vector<Cell> order_;
  Draw draw_;
  bool filled_ = false;
  // Any run of flips and turns comes to these three, applied in this order.
  bool transposed_ = false;
  bool flipped_across_ = false;
  bool flipped_down_ = false;
};

}  // namespace inkling
