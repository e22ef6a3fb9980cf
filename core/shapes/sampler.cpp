#include "core/shapes/sampler.h"

#include <algorithm>
#include <optional>

#include "core/grid/region.h"
#include "core/grid/symmetry.h"
#include "core/shapes/figures.h"
#include "core/shapes/hand.h"
#include "core/shapes/icons.h"

namespace inkling {
namespace {

constexpr float kUnnamedShare = 0.22F;
constexpr float kCarefulShare = 0.13F;  // Of a shape's forms: those drawn by a pixel artist.
constexpr float kFilledShare = 0.3F;    // Of those, if they enclose anything.
constexpr float kSmallShare = 0.25F;    // Of plain, familiar shapes: those drawn 5 to 9 cells across.
constexpr float kStrange = 0.1F;        // The familiarity of a figure that has no name.
constexpr float kUnknownOrder = 0.2F;   // As for an opened file.
constexpr float kOddOrder = 0.04F;
constexpr float kMirrorMode = 0.06F;  // Of symmetric drawings.

/// A whole drawing, and how likely it is to be seen finished or, if it is symmetric, halved.
struct Drawing {
  Order order;
  float finished = 0.2F;
  float halved = 0;
};

/// Only what is plain and familiar gets drawn small, and a busy drawing takes the whole grid.
float random_size(const std::vector<Stroke>& strokes, float familiarity, Random& random) {
  float ink = 0;  // A circle has 3.1, a square 4 and a house 5.
  for (const Stroke& stroke : strokes) ink += length(stroke);
  if (random.chance(kSmallShare * familiarity * std::clamp((5.8F - ink) / 1.5F, 0.1F, 1.0F)))
    return random.uniform(ink < 4.8F ? 3.9F : 6.5F, 8.2F);
  return 15.4F - 7.2F * std::pow(random.uniform(), std::max(0.3F * ink + 1.2F - 2.5F * familiarity, 1.0F));
}

Drawing drawn_by_hand(const std::vector<Stroke>& strokes, float familiarity, Random& random) {
  // A mouse held with care makes fair drawings; a finger on glass makes wild ones.
  const float sloppiness = random.chance(0.06F) ? random.uniform(0, 0.5F) : random.uniform(0.5F, 1.65F);
  const Order order = draw(strokes, random_size(strokes, familiarity, random), sloppiness, random);
  return {random.chance(0.015F) ? swept(grid_of(order), random) : order};
}

Drawing drawn_with_care(const std::vector<Stroke>& strokes, float familiarity, bool may_fill,
                        Random& random) {
  const Order order = draw_carefully(strokes, random_size(strokes, familiarity, random), random);
  if (may_fill && random.chance(kFilledShare)) {
    const Grid filled = filled_in(grid_of(order));
    if (is_filled(filled)) return {.order = cell_by_cell(filled, random), .finished = 0.25F, .halved = 0.55F};
  }
  return {.order = order, .halved = 0.45F};
}

Order placed_and_inked(const Grid& sprite, Random& random) {
  const Box box = bounds(sprite);
  const int left = random.between(0, kSide - box.width());
  return cell_by_cell(shifted(sprite, left, random.between(0, kSide - box.height())), random);
}

Drawing draw_shape(const Shape& shape, Random& random) {
  const bool is_sign = shape.group == kLetters || shape.group == kFigures;
  const float familiarity = std::min(shape.weight * shape.weight, 1.0F) * (is_sign ? 1 : 0.6F);
  float ticket = random.uniform();
  for (const Form& form : shape.forms) {
    if ((ticket -= form.share) >= 0) continue;
    return random.chance(kCarefulShare)
               ? drawn_with_care(form.strokes, familiarity, shape.group != kLetters, random)
               : drawn_by_hand(form.strokes, familiarity, random);
  }
  for (const Sprite& sprite : shape.sprites) {
    if ((ticket -= sprite.share) < 0)
      return {.order = placed_and_inked(sprite.cells, random), .halved = 0.25F};
  }
  return draw_shape(shape, random);  // The shares summed to a hair under 1.
}

Drawing draw_figure(Random& random) {
  const float kind = random.uniform();
  if (kind < 0.09F) return drawn_by_hand(closed_figure(random), kStrange, random);
  if (kind < 0.14F) return drawn_by_hand(symmetric_figure(random), kStrange, random);
  if (kind < 0.26F) return drawn_with_care(symmetric_figure(random), kStrange, true, random);
  if (kind < 0.55F) return drawn_by_hand(doodle(random), kStrange, random);
  if (kind < 0.62F) return drawn_by_hand(scribble(random), kStrange, random);
  // Nothing foretells the rest of an icon that is not symmetric, so it is mostly there to be left alone.
  const bool symmetric = kind < 0.87F;
  return {placed_and_inked(random_icon(symmetric, random), random), symmetric ? 0.2F : 0.95F, 0.93F};
}

/// One side of a symmetric drawing, up to its axis or a little past it. Most people start on the left.
std::optional<Grid> random_half(const Grid& whole, Random& random) {
  const bool upright = is_symmetric(whole) && !(is_symmetric(whole, false) && random.chance(0.2F));
  if (!is_symmetric(whole, upright)) return {};
  constexpr std::array kPast{0, 0, 0, 0, 1, 2, 2, 3};
  const Axis axis = axis_of(bounds(whole), upright);
  const Grid half = whole & first_half({axis.sum + 2 * kPast[random.below(kPast.size())], upright});
  return random.chance(0.7F) ? half : mirrored(half, axis);
}

/// The part of the drawing that has been inked so far.
Grid random_stop(const Drawing& drawing, const Grid& whole, Random& random) {
  if (random.chance(drawing.finished)) return whole;
  if (random.chance(drawing.halved)) {
    if (const auto half = random_half(whole, random)) return *half;
  }
  // Early and late stops are rarer: there is little to know at first, and little to add at last.
  const float middling = 0.7F * random.uniform();
  const float share = 0.04F + middling + 0.22F * random.uniform();
  const auto stop = static_cast<std::size_t>(std::ceil(share * static_cast<float>(drawing.order.size())));
  return grid_of(std::span(drawing.order).first(stop));
}

}  // namespace

Sampler::Sampler(Library library) : library_(std::move(library)), labels_{std::string(kUnnamedLabel)} {
  float total = 0;
  for (const Shape& shape : library_.shapes) {
    labels_.push_back(shape.name);
    running_weights_.push_back(total += shape.weight);
  }
}

Example Sampler::sample(Random& random) const {
  if (running_weights_.empty() || random.chance(kUnnamedShare)) return sample(kUnnamed, random);
  const auto drawn = std::ranges::lower_bound(running_weights_, random.uniform() * running_weights_.back());
  return sample(1 + static_cast<Label>(drawn - running_weights_.begin()), random);
}

Example Sampler::sample(Label label, Random& random) const {
  Drawing drawing = label == kUnnamed ? draw_figure(random) : draw_shape(library_.shapes[label - 1], random);
  const Grid whole = grid_of(drawing.order);
  Grid ink = random_stop(drawing, whole, random);

  Order order = std::move(drawing.order);
  std::erase_if(order, [&](Cell cell) { return !ink.test(cell); });
  if (random.chance(kUnknownOrder)) {
    order.clear();
  } else if (random.chance(kOddOrder + 0.6F * drawing.halved)) {
    order = walked(ink, random);
  }
  if (is_symmetric(whole) && random.chance(kMirrorMode)) ink = ink | mirrored(ink, axis_of(bounds(whole)));
  const Grid pen = pen_of(order);
  return {.ink = ink, .missing = whole - ink, .label = label, .pen = pen, .order = std::move(order)};
}

}  // namespace inkling
