// What the completer's tests, benchmark and study share.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "backends/backend.h"
#include "core/completer/completer.h"
#include "core/completer/worth.h"

namespace inkling {

/// The shipped model on the CPU.
std::unique_ptr<Backend> shipped_backend();

struct Case {
  std::string shape;
  Grid ink;
  Grid missing;
};

/// Half a heart and the other first things that anyone tries.
std::vector<Case> first_tries();

/// The share of cells that are right once the first suggestion is accepted.
struct SpriteScore {
  double completed = 0;
  double untouched = 0;  ///< With nothing suggested.
};

enum class SpritePart { kHalf, kTopRows, kRandomCells };

/// Over every shipped sprite, at `placings` random places each.
SpriteScore score_sprites(SpritePart part, int placings);

}  // namespace inkling
