// How the compiled programs lay tensors out, as far as the host needs to know.
//
// A word holds one feature of eight tokens. So a [16, n] tensor is two halves of n words each: the grid's
// rows 0-7, then its rows 8-15.
#pragma once

#include "core/model/model.h"
#include "core/tpu/number.h"

namespace inkling::tpu {

inline constexpr int kHalves = kTokens / kLanes;
static_assert(kHalves == 2, "The schedule hides the vector unit's work on one half behind the other half");

/// Q8.8: what crosses the wire when only attention is offloaded.
inline constexpr Format kLinkFormat{8};
/// The bytes that leave the chip: cells' logits reach +-8, and labels' scores +-16.
inline constexpr Format kLogitFormat{4};
inline constexpr Format kScoreFormat{3};

/// How many tiles `count` columns take.
constexpr int tiles_for(int count) { return (count + kLanes - 1) / kLanes; }

/// Where an element of a [16, features] tensor lies, counted in values.
constexpr int value_index(int token, int feature, int features) {
  return (token / kLanes * features + feature) * kLanes + token % kLanes;
}

/// Where a label's row starts in the label table, counted in values. A tile is a word of biases, and then a
/// word for each two features.
constexpr int hint_offset(Label label) { return value_index(1 + label, 1, 1 + kWidth / 2); }

}  // namespace inkling::tpu
