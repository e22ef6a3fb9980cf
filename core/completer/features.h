// What the scorer is told of a candidate.
#pragma once

#include <array>
#include <span>

#include "core/completer/candidates.h"

namespace inkling {

inline constexpr int kFeatures = 64;

using Features = std::array<float, kFeatures>;

/// For each candidate, in the same order. features.cpp lists them. Change that list, and the scorer must be
/// fitted again.
std::vector<Features> describe(std::span<const Candidate> candidates, const Guesses& guesses, const Ink& ink);

/// How many neighbours the cells lack for each to lie within a line.
int loose_ends(const Grid& cells, const Grid& ink);

}  // namespace inkling
