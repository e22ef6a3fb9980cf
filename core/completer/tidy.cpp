#include "core/completer/tidy.h"

#include <algorithm>
#include <cmath>

#include "core/completer/evidence.h"
#include "core/completer/ruler.h"
#include "core/completer/tuning.h"
#include "core/grid/region.h"
#include "core/grid/symmetry.h"

namespace inkling {
namespace {

using namespace tuning;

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

/// What the version loses by being drawn in this box.
float distortion(const CleanVersion& version, const Box& box) {
  const Box own = bounds(version.cells);
  const float across = std::log(static_cast<float>(box.width()) / static_cast<float>(own.width()));
  const float down = std::log(static_cast<float>(box.height()) / static_cast<float>(own.height()));
  const float grown = std::log(static_cast<float>(std::max(box.width(), box.height())) /
                               static_cast<float>(std::max(own.width(), own.height())));
  return kStretchCost * std::abs(across - down) + (grown > 0 ? kGrowCost * grown : -kShrinkCost * grown);
}

/// The share of the cells that are in clumps which the version does not have at its own size.
float clumping(const Grid& cells, const CleanVersion& version) {
  const int clumps = is_filled(version.cells) ? 0 : blots(cells).count() - blots(version.cells).count();
  return static_cast<float>(std::max(clumps, 0)) / static_cast<float>(cells.count() + 1);
}

Option nearest_version(const Shape& shape, const Grid& drawing, bool filled) {
  // A letter, an arrow or a tick would be another sign if it faced the other way.
  const bool may_flip = shape.group != kLetters && shape.group != kFigures;
  const bool has_strokes =
      std::ranges::any_of(shape.clean, [](const auto& one) { return !one.strokes.empty(); });
  Option best;
  for (const CleanVersion& version : shape.clean) {
    for (const Box& box : boxes_near(bounds(drawing))) {
      // A sprite has no lines to draw again, so it is poor at any size but its own.
      const Box own = bounds(version.cells);
      if (version.strokes.empty() && has_strokes &&
          (own.width() != box.width() || own.height() != box.height()))
        continue;
      const Grid cells = version.drawn_in(box, filled && shape.group != kLetters);
      const float cost = distortion(version, box) + (filled ? 0 : kClumpCost * clumping(cells, version));
      const auto consider = [&](const Grid& facing, float total) {
        total += difference(facing, drawing);
        if (total < best.cost) best = {{shape.name, facing, is_filled(facing)}, total};
      };
      consider(cells, cost);
      if (may_flip && !is_symmetric(cells)) consider(mirrored(cells, axis_of(box)), cost + kFlipCost);
    }
  }
  best.cost *= kLooksAmongShapes;
  return best;
}

/// The drawing itself with its lines straightened, and symmetric if it nearly is.
Grid straightened(const Grid& drawing) {
  Grid cells;
  for (const Stroke& stroke : is_filled(drawing) ? std::vector<Stroke>{} : traced(drawing)) {
    cells = cells | neatened(stroke, kWobble);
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
  const bool filled = Ink(ink).filled();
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
    best.cost += surprise(name.probability);
    options.push_back(best);
  }
  if (!context.pinned || options.empty()) {
    const Grid own = straightened(shown.shape.empty() ? ink | shown.cells : ink);
    options.push_back(
        {{"", own, filled},
         kOwnLinesCost + (shown.shape.empty() ? 0 : if_finished) + surprise(std::max(unnamed, 0.0F))});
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
