// Finishing a drawing from a whole picture that is laid over it.
#pragma once

#include <optional>

#include "core/completer/evidence.h"
#include "core/shapes/library.h"

namespace inkling {

struct Placing {
  Grid cells;      ///< To add.
  int strays = 0;  ///< Inked cells that the picture does not have.
};

/// The picture at its own size, if the ink really is a part of it, holes and edges included.
std::optional<Placing> place_stencil(const Grid& picture, const Ink& ink, const Heat& heat);

/// The shape filled in, as large as the ink and the heat together.
std::optional<Placing> place_solid(const Shape& shape, const Ink& ink, const Heat& heat);

/// The likely cells that adjoin the ink, without specks or pinholes.
Grid likely_area(const Ink& ink, const Heat& heat);

}  // namespace inkling
