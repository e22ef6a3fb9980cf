#include "core/completer/tidy.h"

#include <algorithm>
#include <cmath>

#include "core/grid/region.h"
#include "core/grid/symmetry.h"

namespace inkling {
namespace {

// Costs are in nats, like the surprise of a name.
constexpr float kDistanceCost = 4;    // Of each cell's worth of mean distance between the two drawings.
constexpr float kClumpCost = 8;       // Of a line drawing that is all two-by-two blocks.
constexpr float kStretchCost = 1.2F;  // Of a shape drawn at e times its proper width.
constexpr float kShrinkCost = 2;      // Of a shape drawn e times too small.
constexpr float kFlipCost = 0.3F;
constexpr float kHiddenCost = 1.5F;  // Of a reading that is not the one on show.
constexpr float kOwnLinesCost = 5;
constexpr float kWobble = 0.9F;  // In cells: how much is taken out of lines that are no shape.

struct Option {
  Tidied tidied;
  float cost = 1e9F;
};

/// The mean distance from each of one drawing's cells to the other drawing, with far cells counting for more.
float distance(const Grid& from, Grid to) {
  float sum = 0;
  for (const float step : {0.5F, 1.0F, 1.5F, 1.0F}) {
    sum += step * static_cast<float>((from - to).count());
    to = dilated(to);
  }
  return sum / static_cast<float>(std::max(from.count(), 1));
}

float difference(const Grid& a, const Grid& b) { return kDistanceCost * (distance(a, b) + distance(b, a)); }

/// The box, and those a cell narrower or shorter. One of them gives an apex a middle cell to stand on.
std::vector<Box> boxes_near(const Box& box) {
  std::vector<Box> boxes;
  for (const Cell across : {Cell{0, 0}, {1, 0}, {0, 1}}) {
    for (const Cell down : {Cell{0, 0}, {1, 0}, {0, 1}}) {
      const Box near{box.left + across.x, box.top + down.x, box.right - across.y, box.bottom - down.y};
      if (near == box || std::min(near.width(), near.height()) >= 4) boxes.push_back(near);
    }
  }
  return boxes;
}

Option nearest_version(const Shape& shape, const Grid& drawing, bool filled) {
  Option best;
  for (const CleanVersion& version : shape.clean) {
    const Box own = bounds(version.cells);
    for (const Box& box : boxes_near(bounds(drawing))) {
      const Grid cells = version.drawn_in(box, filled);
      const float across = std::log(static_cast<float>(box.width()) / static_cast<float>(own.width()));
      const float down = std::log(static_cast<float>(box.height()) / static_cast<float>(own.height()));
      const int clumps =
          is_filled(version.cells) || filled ? 0 : blots(cells).count() - blots(version.cells).count();
      // A sprite has no lines to draw again, so it suffers from growing too.
      const float resized =
          version.strokes.empty() ? std::abs(across) + std::abs(down) : -std::min({across, down, 0.0F}) / 2;
      const float cost =
          kStretchCost * std::abs(across - down) + kShrinkCost * resized +
          kClumpCost * static_cast<float>(std::max(clumps, 0)) / static_cast<float>(cells.count() + 1) +
          (is_filled(cells) == filled ? 0 : kHiddenCost);
      const auto consider = [&](const Grid& facing, float total) {
        total += difference(facing, drawing);
        if (total < best.cost) best = {{shape.name, facing, is_filled(facing)}, total};
      };
      consider(cells, cost);
      if (shape.group != kLetters && !is_symmetric(cells))
        consider(mirrored(cells, axis_of(box)), cost + kFlipCost);
    }
  }
  return best;
}

/// The drawing itself with its lines straightened, and symmetric if it nearly is.
Grid straightened(const Grid& drawing) {
  Grid cells;
  for (const Stroke& stroke : is_filled(drawing) ? std::vector<Stroke>{} : traced(drawing)) {
    for (const Stroke& piece : pieces_of(simplified(stroke, kWobble)))
      cells = cells | grid_of(neat_cells(piece));
  }
  if (cells.empty()) cells = drawing;
  const Axis axis = axis_of(bounds(cells));
  const bool nearly = 10 * (mirrored(cells, axis) - dilated(cells)).count() <= cells.count();
  return nearly ? made_symmetric(cells, axis) : cells;
}

}  // namespace

std::vector<Tidied> tidied(const Library& library, const Completion& completion, const Context& context) {
  const Grid& ink = completion.ink;
  if (ink.empty() || completion.suggestions.empty()) return {};
  const Suggestion& shown =
      context.ghost && context.ghost->ink == ink ? *context.ghost : completion.suggestions.front();
  const bool filled = is_filled(ink);
  // The surprise of "it is finished" and of "it is not".
  const float odds = std::clamp(completion.naming.finished, -4.0F, 4.0F);
  const float if_finished = std::log1p(std::exp(-odds)) + (shown.cells.empty() ? 0 : kHiddenCost);
  const float if_unfinished = std::log1p(std::exp(odds));

  std::vector<Option> options;
  float unnamed = 1;
  for (const Name& name : completion.names) {
    unnamed -= name.probability;
    const Shape* shape = library.find(name.shape);
    if (shape == nullptr || (context.pinned && *context.pinned != name.shape)) continue;
    Option best = nearest_version(*shape, ink, filled);
    best.cost += if_finished;
    const auto suggested = std::ranges::find(completion.suggestions, name.shape, &Suggestion::shape);
    if (shown.shape == name.shape || suggested != completion.suggestions.end()) {
      const Grid& rest = shown.shape == name.shape ? shown.cells : suggested->cells;
      Option completed = nearest_version(*shape, ink | rest, filled);
      completed.cost += if_unfinished + (rest == shown.cells ? 0 : kHiddenCost);
      if (completed.cost < best.cost) best = completed;
    }
    best.cost -= std::log(name.probability + 1e-6F);
    options.push_back(best);
  }
  if (!context.pinned || options.empty()) {
    const Grid own = straightened(shown.shape.empty() ? ink | shown.cells : ink);
    options.push_back(
        {{"", own, filled},
         kOwnLinesCost + (shown.shape.empty() ? 0 : if_finished) - std::log(std::max(unnamed, 1e-3F))});
  }

  std::ranges::stable_sort(options, {}, &Option::cost);
  std::vector<Tidied> drawings;
  for (const Option& option : options) {
    const bool repeats = std::ranges::find(drawings, option.tidied.cells, &Tidied::cells) != drawings.end();
    if (!repeats && drawings.size() < kMaxSuggestions) drawings.push_back(option.tidied);
  }
  return drawings;
}

}  // namespace inkling
