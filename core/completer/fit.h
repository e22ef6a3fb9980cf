// Deformable template matching: lays a form over a partial drawing by iterated closest points. Beads that are
// drawn already are pulled onto the ink, the rest onto the ridges of the network's probabilities, and the
// pose is held near those that a hand would make.
#pragma once

#include "core/completer/evidence.h"
#include "core/completer/pattern.h"

namespace inkling {

/// The ways in which a form fails to explain the ink.
struct Misfit {
  float strays = 0;     ///< Squared distances from the ink to the drawn beads, and from those to the ink.
  float strain = 0;     ///< How unusual the pose is.
  float skips = 0;      ///< How many parts are drawn ahead of their usual turn.
  float rarity = 0;     ///< The negative log of the form's share.
  float backwards = 0;  ///< The share of the pen's steps that run against the form.
  float ends = 0;       ///< Squared distances of the pen's first and last cells from where the form has them.

  /// Roughly, the negative log of the probability that a hand drawing this shape made this ink this way.
  float cost() const;
};

struct Fit {
  Fit() = default;
  explicit Fit(const Pattern& its_pattern) : pattern(&its_pattern), misfit{.rarity = its_pattern.rarity} {}

  /// Also sets the strain.
  void move_to(const Pose& new_pose);

  const Pattern* pattern = nullptr;
  Pose pose;
  PerBead<bool> drawn{};
  Misfit misfit;
};

/// One round of: match beads with ink and heat, then solve for the pose that brings them together.
void refine(Fit& fit, const Ink& ink, const Heat& heat);

/// Where the beads lie once they have also bent, each with its neighbours, to what the pose cannot reach.
Beads settled(Fit& fit, const Ink& ink, const Heat& heat);

}  // namespace inkling
