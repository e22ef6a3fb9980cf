// Many ways to finish a drawing, of a few kinds. Leaving it as it is counts as one.
#pragma once

#include <vector>

#include "core/completer/fit.h"
#include "core/completer/guesses.h"
#include "core/grid/symmetry.h"

namespace inkling {

struct Candidate {
  enum class Kind {
    kLeave,    ///< Adds nothing.
    kForm,     ///< The rest of a form that was fitted to the ink.
    kEvened,   ///< The same, made exactly symmetric.
    kMirror,   ///< The ink's mirror image.
    kClosing,  ///< The likeliest line from one of the ink's ends to another.
    kStencil,  ///< The rest of a sprite or a clean version, at its own size.
    kSolid,    ///< The rest of a clean version that is filled, at the ink's size.
    kArea,     ///< The network's own answer for filled ink, smoothed.
  };
  static constexpr int kKinds = 8;

  Kind kind = Kind::kLeave;
  const Guess* guess = nullptr;
  Grid cells{};                 ///< What it adds.
  std::vector<Grid> strokes{};  ///< Roughly those cells, if it knows how a pen would draw them.
  Misfit misfit{};              ///< How ill it explains the ink.
  std::optional<Axis> axis{};   ///< About which it mirrors the ink.
  float agreement = 0;          ///< Of its cells with its guess's heat.
  float score = 0;
};

std::vector<Candidate> propose(const Guesses& guesses, const Ink& ink);

}  // namespace inkling
