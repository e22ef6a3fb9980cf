#include "core/shapes/library.h"

#include <algorithm>

#include "core/grid/raster.h"
#include "core/shapes/path.h"
#include "resources/resources.h"

namespace inkling {

const Shape* Library::find(std::string_view name) const {
  const auto found = std::ranges::find(shapes, name, &Shape::name);
  return found == shapes.end() ? nullptr : &*found;
}

Library shipped_library() { return parse_library(resources::shapes()); }

CleanVersion clean_version_of(const Form& form) {
  std::vector<Stroke> strokes = form.strokes;
  place(strokes, {7, 7}, 14);  // An odd number of cells gives a symmetric shape a middle column.
  return clean_version_of(cut_at_corners(strokes), {});
}

Grid clean_version(const Shape& shape, const Box& box, bool filled) {
  const auto side = [](const Box& of) { return std::max(of.width(), of.height()); };
  const auto misfit = [&](const CleanVersion& version) {
    return version.strokes.empty() ? kSide : std::abs(side(bounds(version.cells)) - side(box));
  };
  // The first is kept down to three quarters of its size.
  const CleanVersion& first = shape.clean.front();
  const bool roomy = first.strokes.empty() || 4 * side(box) >= 3 * side(bounds(first.cells));
  return (roomy ? first : *std::ranges::min_element(shape.clean, {}, misfit)).drawn_in(box, filled);
}

Grid portrait(const Shape& shape) {
  const Grid& cells = shape.clean.front().cells;
  const Box box = bounds(cells);
  return shifted(cells, (kSide - box.width()) / 2, (kSide - box.height()) / 2);
}

}  // namespace inkling
