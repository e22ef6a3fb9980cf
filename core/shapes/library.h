// The shape library: what the model is trained on, and what suggestions are made from.
// docs/shapes.md describes the text format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grid/grid.h"
#include "core/shapes/clean.h"

namespace inkling {

/// One way to draw a shape with lines. It is centred on (0, 0), and its longer side is 1.
struct Form {
  std::vector<Stroke> strokes;  ///< In the order in which they are drawn.
  float share = 1;              ///< Of its shape's drawings.
};

/// One way to draw a shape cell for cell. It lies in the grid's top left corner.
struct Sprite {
  Grid cells;
  float share = 1;
};

struct Shape {
  std::string name;
  float weight = 1;  ///< How often it is drawn, beside other shapes.
  std::vector<Form> forms;
  std::vector<Sprite> sprites;
  std::vector<CleanVersion> clean{};   ///< At least one. The first is its portrait.
  std::string group{};                 ///< Where the gallery shows it. Empty for a shape that was taught.
  std::vector<std::string> aliases{};  ///< Other names to find it by.
};

/// The groups of the plain figures, and of the letters and digits.
inline constexpr std::string_view kFigures = "figures";
inline constexpr std::string_view kLetters = "letters";

struct Library {
  std::vector<Shape> shapes;

  /// Null if there is none of that name.
  const Shape* find(std::string_view name) const;
};

/// Throws Error, with the line's number.
Library parse_library(std::string_view text);

/// The library that is built into the programs.
Library shipped_library();

/// The drawing's lines as strokes, the longest first, as people draw an outline before its details.
std::vector<Stroke> traced(const Grid& drawing);

/// A shape from finished drawings of it: their lines are traced into forms, filled ones become sprites.
Shape shape_from_drawings(std::string name, const std::vector<Grid>& drawings);

/// For a shape that has none written: the form drawn with a ruler, as large as fits.
CleanVersion clean_version_of(const Form& form);

/// The shape's first clean version in the box or, if the box is too small for that, the one nearest its size.
Grid clean_version(const Shape& shape, const Box& box, bool filled = false);

/// The shape's first clean version at its own size, in the middle of the grid.
Grid portrait(const Shape& shape);

}  // namespace inkling
