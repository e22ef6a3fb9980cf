#include "core/completer/matching.h"

#include <Eigen/Core>
#include <algorithm>
#include <bit>

namespace inkling {
namespace {

using namespace tuning;

/// For each point of the cloud, the nearest bead. Those not `preferred` have `handicap` added to their
/// squared distance. This is most of the completer's time.
void find_nearest(const Cloud& cloud, const Beads& beads, const PerBead<bool>& drawn, bool preferred,
                  float handicap, std::array<int, kCells>& nearest) {
  // The bead's number rides in the low bits of the distance, so that the search is a plain minimum.
  constexpr int kNumberBits = 63;
  static_assert(kBeads <= kNumberBits);
  PerBead<float> extra;  // Never 0, for which that number would be a slow denormal.
  for (int bead = 0; bead < kBeads; ++bead) extra[bead] = 0.01F + (drawn[bead] == preferred ? 0 : handicap);
  for (int i = 0; i < cloud.size(); ++i) {
    const Point point = cloud[i];
    PerBead<float> distances;
    for (int bead = 0; bead < kBeads; ++bead) {
      const float distance = dot(beads[bead] - point, beads[bead] - point) + extra[bead];
      distances[bead] = std::bit_cast<float>((std::bit_cast<int>(distance) & ~kNumberBits) | bead);
    }
    const float least = Eigen::Array<float, kBeads, 1>::Map(distances.data()).minCoeff();
    nearest[i] = std::bit_cast<int>(least) & kNumberBits;
  }
}

/// Finds the cheapest path through "drawn" and "missing" along the pen's way (Viterbi). A drawing is expected
/// to start at the first bead and to stop once, so going back to "drawn" has a price.
void mark_drawn(Fit& fit, const PerBead<float>& cost_if_drawn) {
  PerBead<bool> drawn_after_missing;
  PerBead<bool> missing_after_drawn;
  float drawn = 0;
  float missing = 0;
  for (int i = 0; i < kBeads; ++i) {
    const float resumed = missing + (fit.pattern->starts_stroke[i] ? kNewStrokeCost : kMidStrokeCost);
    drawn_after_missing[i] = resumed < drawn;
    missing_after_drawn[i] = drawn < missing;
    missing = std::min(missing, drawn);
    drawn = std::min(drawn, resumed) + cost_if_drawn[i];
  }
  fit.misfit.skips = 0;
  bool is_drawn = drawn < missing;
  for (int i = kBeads - 1; i >= 0; --i) {
    fit.drawn[i] = is_drawn;
    if (is_drawn && drawn_after_missing[i]) fit.misfit.skips += 1;
    is_drawn = is_drawn ? !drawn_after_missing[i] : missing_after_drawn[i];
  }
}

/// Compares the pen's way through the ink with the form's.
void follow_pen(Fit& fit, const Beads& beads, const Cloud& inked, const std::array<int, kCells>& nearest) {
  int against = 0;
  for (int i = 1; i < inked.size(); ++i) against += nearest[i] < nearest[i - 1] ? 1 : 0;
  int last = kBeads - 1;
  while (last > 0 && !fit.drawn[last]) --last;
  fit.misfit.backwards = static_cast<float>(against) / static_cast<float>(inked.size());
  fit.misfit.ends = tempered(inked[0] - beads[0]) + tempered(inked[inked.size() - 1] - beads[last]);
}

}  // namespace

Pulls match_beads(Fit& fit, const Beads& beads, const Ink& ink, const Heat& heat) {
  const Cloud& inked = ink.cloud();
  std::array<int, kCells> nearest;
  find_nearest(inked, beads, fit.drawn, true, kInkPrefersDrawn, nearest);

  // A bead seems drawn if it is near ink, and the more so if some inked cell has no nearer bead.
  const float stride = std::min(fit.pattern->spacing * fit.pose.size(), 1.2F);  // In cells.
  PerBead<Point> its_ink;
  PerBead<float> away;
  PerBead<float> cost_if_drawn;
  for (int i = 0; i < kBeads; ++i) its_ink[i] = ink.nearest(beads[i]);
  for (int i = 0; i < kBeads; ++i) {
    away[i] = stride * tempered(its_ink[i] - beads[i]);
    cost_if_drawn[i] = kDrawnDistanceCost * away[i] - kDrawnReward * stride;
  }
  for (int i = 0; i < inked.size(); ++i) cost_if_drawn[nearest[i]] -= 1;
  mark_drawn(fit, cost_if_drawn);
  if (ink.ordered()) follow_pen(fit, beads, inked, nearest);

  Pulls pulls;
  fit.misfit.strays = 0;
  for (int i = 0; i < inked.size(); ++i) {
    pulls.add(nearest[i], inked[i], 1);
    fit.misfit.strays += tempered(inked[i] - beads[nearest[i]]) + (fit.drawn[nearest[i]] ? 0.0F : 1.0F);
  }
  for (int i = 0; i < kBeads; ++i) {
    if (clamped_to_grid(beads[i]) != beads[i]) pulls.add(i, clamped_to_grid(beads[i]), kPullOntoGrid);
    if (fit.drawn[i]) {
      pulls.add(i, its_ink[i], kPullToInk * stride);
      fit.misfit.strays += away[i];
    } else {
      const Heat::Slope& slope = heat.slope(beads[i]);
      pulls.add(i, slope.top, kPullUphill * stride * slope.line);
    }
  }
  const Cloud& peaks = heat.peaks();
  find_nearest(peaks, beads, fit.drawn, false, kPeakPrefersMissing, nearest);
  for (int i = 0; i < peaks.size(); ++i) {
    if (fit.drawn[nearest[i]]) continue;
    const Point off = peaks[i] - beads[nearest[i]];
    pulls.add(nearest[i], peaks[i], kPullFromPeak * peaks.weight[i] / (1 + kPeakDamping * dot(off, off)));
  }
  return pulls;
}

}  // namespace inkling
