#include "core/completer/fit.h"

#include <Eigen/Cholesky>
#include <algorithm>

#include "core/completer/matching.h"

namespace inkling {
namespace {

using namespace tuning;

using Terms = Eigen::Matrix<float, kTerms, 1>;
using Gram = Eigen::Matrix<float, kTerms, kTerms>;
using BeadVector = Eigen::Matrix<float, kBeads, 1>;

constexpr int kU = 1;  // The term that scales x.
constexpr int kV = 2;  // The term that scales y.

auto as_vector(const PerBead<float>& values) { return BeadVector::Map(values.data()); }

/// One over each term's variance under an average hand, for a drawing of size 1. A scale is measured against
/// the other coordinate's, and place is free.
Terms firmness(int scale_term) {
  Terms spread;
  spread << 1e3F, kTiltSpread, kLeanSpread, kBowSpread, kTaperSpread, kBowSpread;
  spread[scale_term] = kStretchSpread;
  return spread.cwiseAbs2().cwiseInverse();
}

const Terms kFirmnessOfX = firmness(kU);
const Terms kFirmnessOfY = firmness(kV);

/// How unusual the pose is.
float strain(const Pose& pose) {
  Terms x(pose.x.data());
  Terms y(pose.y.data());
  x[kU] -= y[kV];
  x[0] = y[0] = y[kV] = 0;
  const float size = pose.size();
  const float bent = (x.cwiseAbs2().dot(kFirmnessOfX) + y.cwiseAbs2().dot(kFirmnessOfY)) / (size * size);
  const float sized = (size - kUsualSize) / kSizeSpread;
  return 0.5F * (bent + sized * sized);
}

/// Least squares for one grid coordinate, with the strain as its ridge.
Terms solve(Gram gram, Terms moments, int scale_term, float other_scale, float size) {
  const Terms ridge = (scale_term == kU ? kFirmnessOfX : kFirmnessOfY) / (size * size);
  gram.diagonal() += ridge;
  moments[scale_term] += ridge[scale_term] * other_scale;
  const float kSizeRidge = 0.5F / (kSizeSpread * kSizeSpread);
  gram(scale_term, scale_term) += kSizeRidge;
  moments[scale_term] += kSizeRidge * kUsualSize;
  return gram.llt().solve(moments);
}

}  // namespace

float Misfit::cost() const {
  return kStrayCost * strays + kStrainCost * strain + kSkipCost * skips + kRarityCost * rarity +
         kBackwardsCost * backwards + kEndsCost * ends;
}

void Fit::move_to(const Pose& new_pose) {
  pose = new_pose;
  misfit.strain = strain(pose);
}

void refine(Fit& fit, const Ink& ink, const Heat& heat) {
  const Pulls pulls = match_beads(fit, posed(*fit.pattern, fit.pose), ink, heat);
  Gram gram;
  Terms moments_x;
  Terms moments_y;
  for (int i = 0; i < kTerms; ++i) {
    const auto term = as_vector(fit.pattern->terms[i]);
    const BeadVector weighted = term.cwiseProduct(as_vector(pulls.stiffness));
    for (int j = i; j < kTerms; ++j) gram(i, j) = gram(j, i) = weighted.dot(as_vector(fit.pattern->terms[j]));
    moments_x[i] = term.dot(as_vector(pulls.x));
    moments_y[i] = term.dot(as_vector(pulls.y));
  }
  Pose pose;
  Terms::Map(pose.y.data()) = solve(gram, moments_y, kV, fit.pose.x[kU], fit.pose.size());
  Terms::Map(pose.x.data()) = solve(gram, moments_x, kU, pose.y[kV], fit.pose.size());
  fit.move_to(pose);
}

Beads settled(Fit& fit, const Ink& ink, const Heat& heat) {
  const Beads beads = posed(*fit.pattern, fit.pose);
  const Pulls pulls = match_beads(fit, beads, ink, heat);
  const auto x = as_vector(beads.x).array();
  const auto y = as_vector(beads.y).array();
  const auto stiffness = as_vector(pulls.stiffness);
  const BeadVector force_x = as_vector(pulls.x).array() - stiffness.array() * x;
  const BeadVector force_y = as_vector(pulls.y).array() - stiffness.array() * y;
  Beads bent = beads;
  for (int i = 0; i < kBeads; ++i) {
    if (fit.drawn[i] && fit.drawn[std::max(i - 1, 0)] && fit.drawn[std::min(i + 1, kBeads - 1)]) continue;
    const BeadVector closeness =
        (1 - ((x - x[i]).square() + (y - y[i]).square()) * (1 / (kBendReach * kBendReach))).max(0).square();
    const float resistance = closeness.dot(stiffness) + kRigidity;
    bent.x[i] += closeness.dot(force_x) / resistance;
    bent.y[i] += closeness.dot(force_y) / resistance;
  }
  return bent;
}

}  // namespace inkling
