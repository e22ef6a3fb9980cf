// Turns finished drawings back into strokes.
#include <algorithm>
#include <optional>

#include "core/error.h"
#include "core/grid/region.h"
#include "core/shapes/library.h"
#include "core/shapes/path.h"

namespace inkling {
namespace {

constexpr std::array<Cell, 8> kSteps{{{0, 1}, {-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};

/// No cell of a straight line lies further from it than this.
constexpr float kStepHeight = 0.55F;

Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }

/// The neighbour that bends the stroke least. A side beats a corner, so that a staircase leaves no crumbs.
std::optional<Cell> next_cell(const Grid& grid, const Stroke& stroke) {
  const Cell pen = nearest_cell(stroke.back());
  const Point heading = stroke.back() - stroke[stroke.size() - std::min<std::size_t>(stroke.size(), 4)];
  std::optional<Cell> best;
  float best_merit = -1e9F;
  for (const Cell step : kSteps) {
    const Point way = centre_of(step);
    const float merit = dot(way, heading) / (length(way) * (length(heading) + 0.01F)) - 2 * length(way);
    if (grid.test(pen + step) && merit > best_merit) {
      best = pen + step;
      best_merit = merit;
    }
  }
  return best;
}

/// A picture does not tell where the pen began, nor which way it went. An outline is traced from its top, and
/// people also begin one at its lower left.
std::vector<std::vector<Stroke>> ways_to_draw(const std::vector<Stroke>& strokes) {
  std::vector<std::vector<Stroke>> ways{strokes};
  Stroke outline = strokes.front();
  if (outline.size() > 3 && length(outline.front() - outline.back()) < 1.5F) {
    outline.pop_back();
    const auto start = std::ranges::min_element(outline, {}, [](Point point) { return point.x - point.y; });
    if (start != outline.begin()) {
      std::rotate(outline.begin(), start, outline.end());
      outline.push_back(outline.front());
      ways.emplace_back(strokes).front() = outline;
    }
  }
  for (std::vector<Stroke> way : std::vector(ways)) {
    for (Stroke& stroke : way) std::ranges::reverse(stroke);
    ways.push_back(way);
  }
  return ways;
}

}  // namespace

std::vector<Stroke> traced(const Grid& drawing) {
  std::vector<Stroke> strokes;
  for (Grid rest = drawing; !rest.empty();) {
    const auto cells = rest.cells();
    const auto loose_end =
        std::ranges::find_if(cells, [&](Cell cell) { return std::popcount(neighbours(rest, cell)) == 1; });
    Stroke stroke;
    for (std::optional<Cell> pen = loose_end != cells.end() ? *loose_end : cells.front(); pen;
         pen = next_cell(rest, stroke)) {
      stroke.push_back(centre_of(*pen));
      rest.set(*pen, false);
    }
    // Reach on to the line that this one runs into, so that the two stay joined at any size.
    Grid others = drawing - rest;
    for (auto i = stroke.size() - std::min<std::size_t>(stroke.size(), 3); i < stroke.size(); ++i) {
      others.set(nearest_cell(stroke[i]), false);
    }
    if (const auto joint = next_cell(others, stroke)) stroke.push_back(centre_of(*joint));
    strokes.push_back(simplified(stroke, kStepHeight));
  }
  std::ranges::stable_sort(strokes, std::greater{}, [](const Stroke& stroke) { return length(stroke); });
  return strokes;
}

Shape shape_from_drawings(std::string name, const std::vector<Grid>& drawings) {
  Shape shape{.name = std::move(name), .weight = 1, .forms = {}, .sprites = {}};
  for (const Grid& drawing : drawings) {
    if (drawing.empty()) continue;
    if (is_filled(drawing) || drawing.count() < 3) {
      shape.sprites.push_back({in_corner(drawing), 1});
      shape.clean.push_back({.cells = in_corner(drawing), .strokes = {}});
      continue;
    }
    const std::vector<Stroke> strokes = traced(in_corner(drawing));
    shape.clean.push_back({in_corner(drawing), cut_at_corners(strokes)});
    const auto ways = ways_to_draw(strokes);
    for (std::vector<Stroke> way : ways) {
      place(way, {0, 0}, 1);
      shape.forms.push_back({way, 1 / static_cast<float>(ways.size())});
    }
  }
  const auto used = static_cast<float>(shape.clean.size());
  if (used == 0) throw Error("the shape '" + shape.name + "' has no drawing with ink in it");
  for (Form& form : shape.forms) form.share /= used;
  for (Sprite& sprite : shape.sprites) sprite.share /= used;
  return shape;
}

}  // namespace inkling
