// Draws a fitted line as a careful person would: what is straight in the form comes out straight, and exactly
// level, upright or diagonal if it nearly is.
#pragma once

#include <optional>

#include "core/shapes/neat.h"

namespace inkling {

struct RuledLine {
  struct Piece {
    Stroke points;
    std::optional<Point> heading;  ///< In the form. None if it is a curve there.
  };

  std::vector<Piece> pieces;  ///< Each starts where the one before it ends.
  bool starts_on_ink = false;
  bool ends_on_ink = false;
};

/// An end that is on the ink stays in touch with it.
Grid ruled(const RuledLine& line);

/// For a stroke that has no form: neat lines, without the bends that are smaller than `slack`.
Grid neatened(const Stroke& stroke, float slack);

}  // namespace inkling
