// Which beads of a posed form are drawn already, and what pulls on each bead.
#pragma once

#include "core/completer/fit.h"

namespace inkling {

/// Springs on the beads: for each, their stiffness, and the sum of their targets weighted by stiffness.
struct Pulls {
  PerBead<float> stiffness{};
  PerBead<float> x{};
  PerBead<float> y{};

  void add(int bead, Point target, float its_stiffness) {
    stiffness[bead] += its_stiffness;
    x[bead] += its_stiffness * target.x;
    y[bead] += its_stiffness * target.y;
  }
};

/// A squared distance, levelling off so that one stray cell cannot rule a fit.
inline float tempered(Point step) {
  return dot(step, step) / (1 + tuning::kOutlierDamping * dot(step, step));
}

/// Also brings `fit.drawn` and the fit's misfit up to date.
Pulls match_beads(Fit& fit, const Beads& beads, const Ink& ink, const Heat& heat);

}  // namespace inkling
