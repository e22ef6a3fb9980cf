// Shapes that the shipped model has never seen, drawn without the sampler's hand that teaching learns from.
#pragma once

#include "core/random.h"
#include "core/shapes/order.h"
#include "core/teaching/model_bundle.h"

namespace inkling {

inline constexpr int kNovelties = 10;

/// The first `count` of them, each drawn three times. Past kNovelties they are random figures.
Lessons novel_lessons(int count = kNovelties);

/// The first half of a fresh drawing of one: 10 to 16 cells across, anywhere, each corner a little off.
Order half_redrawn(int novelty, Random& random);

/// The share of such halves for which the lesson's shape is among the suggestions.
double share_suggested(const ModelBundle& taught, int trials_each);

}  // namespace inkling
