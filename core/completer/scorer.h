// One score for every kind of candidate: a perceptron with one hidden layer, over the candidate's features.
#pragma once

#include <string>
#include <string_view>

#include "core/completer/features.h"

namespace inkling {

struct Scorer {
  static constexpr int kHidden = 48;
  using Layer = std::array<float, kHidden>;

  /// The log of what the candidate can be expected to be worth, plus a number that all of a drawing's share.
  float score(const Features& features) const;

  std::array<Layer, kFeatures> weights{};
  Layer bias{};
  Layer output{};
};

/// As a safetensors file.
std::string to_bytes(const Scorer& scorer);

/// Throws Error.
Scorer parse_scorer(std::string_view bytes);

/// The one that is built into the programs.
Scorer shipped_scorer();

}  // namespace inkling
