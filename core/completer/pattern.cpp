#include "core/completer/pattern.h"

#include <algorithm>
#include <span>

#include "core/grid/symmetry.h"

namespace inkling {
namespace {

/// Every stroke gets a bead, and each of the rest goes where beads are then furthest apart.
std::vector<int> beads_for(std::span<const Stroke> strokes) {
  std::vector<float> lengths;
  for (const Stroke& stroke : strokes) lengths.push_back(length(stroke));
  std::vector<int> counts(strokes.size(), 1);
  for (auto given = strokes.size(); given < kBeads; ++given) {
    std::size_t widest = 0;
    for (std::size_t i = 1; i < strokes.size(); ++i) {
      if (lengths[i] / (counts[i] - 0.5F) > lengths[widest] / (counts[widest] - 0.5F)) widest = i;
    }
    ++counts[widest];
  }
  return counts;
}

/// `count` points from end to end. A sharp corner draws the nearest of them onto itself.
std::vector<Knot> evenly_spaced(const Stroke& stroke, int count) {
  std::vector<Knot> beads(count, {stroke.back(), true});
  beads.front().point = stroke.front();
  const float spacing = length(stroke) / static_cast<float>(std::max(count - 1, 1));
  float walked = 0;
  int next = 1;
  for (std::size_t i = 1; i < stroke.size(); ++i) {
    const Point step = stroke[i] - stroke[i - 1];
    for (; next < count - 1 && next * spacing < walked + length(step); ++next) {
      beads[next].point = between(stroke[i - 1], stroke[i], (next * spacing - walked) / length(step));
    }
    walked += length(step);
    if (i + 1 == stroke.size() || spacing == 0) continue;
    const Point onward = stroke[i + 1] - stroke[i];
    const auto nearest = static_cast<int>(std::lround(walked / spacing));
    if (turns_a_corner(step, onward) && nearest > 0 && nearest < count - 1) {
      beads[nearest] = {stroke[i], false};
      next = std::max(next, nearest + 1);
    }
  }
  return beads;
}

}  // namespace

Pattern::Pattern(const Form& form) : rarity(-std::log(form.share)) {
  const auto strokes = std::span(form.strokes).first(std::min<std::size_t>(form.strokes.size(), kBeads / 2));
  const std::vector<int> counts = beads_for(strokes);
  int at = 0;
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    spacing += length(strokes[i]) / kBeads;
    starts_stroke[at] = true;
    for (const Knot& knot : evenly_spaced(strokes[i], counts[i])) {
      const auto [u, v] = knot.point;
      is_corner[at] = !knot.smooth;
      const std::array<float, kTerms> values{1, u, v, u * u, u * v, v * v};
      for (int term = 0; term < kTerms; ++term) terms[term][at] = values[term];
      ++at;
    }
  }
  // Symmetric to within a cell, at a drawing's usual size.
  std::vector<Stroke> drawn = form.strokes;
  place(drawn, {7, 7}, tuning::kUsualSize);
  const Grid cells = rasterised(drawn);
  for (const bool upright : {true, false})
    symmetric[upright ? 0 : 1] = (mirrored(cells, {14, upright}) - dilated(cells)).empty();
}

Beads posed(const Pattern& pattern, const Pose& pose) {
  Beads beads;
  for (int i = 0; i < kBeads; ++i) {
    for (int term = 0; term < kTerms; ++term) {
      beads.x[i] += pose.x[term] * pattern.terms[term][i];
      beads.y[i] += pose.y[term] * pattern.terms[term][i];
    }
  }
  return beads;
}

}  // namespace inkling
