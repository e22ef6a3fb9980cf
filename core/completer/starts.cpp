#include "core/completer/starts.h"

#include <algorithm>
#include <optional>

#include "core/completer/matching.h"
#include "core/shapes/path.h"

namespace inkling {
namespace {

using namespace tuning;

Extent extent_of(const Box& box) {
  return {centre_of({box.left, box.top}), centre_of({box.right, box.bottom})};
}

/// The upright pose that best lays one extent over another. A flat extent says little about its thin side,
/// which then follows the other.
Pose laid_over(const Extent& form, const Extent& drawing) {
  const Point from = form.size();
  const Point to = drawing.size();
  const float size = (dot(from, to) + 0.02F * kUsualSize) / (dot(from, from) + 0.02F);
  const auto scale_of = [&](float part, float ink) {
    return (part * ink + 0.1F * size) / (part * part + 0.1F);
  };
  const Point scale{scale_of(from.x, to.x), scale_of(from.y, to.y)};
  return Pose::plain(drawing.centre() - Point{form.centre().x * scale.x, form.centre().y * scale.y}, scale);
}

/// A quick account of how an upright fit explains the ink, good enough to choose which to refine.
void judge_roughly(Fit& fit, int drawn, const Ink& ink) {
  const auto placed = [&](int bead) {
    const auto [u, v] = fit.pattern->bead(bead);
    return Point{fit.pose.x[0] + u * fit.pose.scale().x, fit.pose.y[0] + v * fit.pose.scale().y};
  };
  float away = 0;
  Grid covered;
  for (int i = 0; i < drawn; ++i) {
    const Point bead = placed(i);
    away += tempered(ink.nearest(bead) - bead);
    covered.set(nearest_cell(bead));
  }
  fit.misfit.strays =
      away * fit.pattern->spacing * fit.pose.size() + kUncoveredInk * (ink.grid() - dilated(covered)).count();
  if (ink.ordered())
    fit.misfit.ends =
        tempered(ink.cloud()[0] - placed(0)) + tempered(ink.cloud()[ink.size() - 1] - placed(drawn - 1));
}

/// The middle of weighted points, and about three standard deviations around it.
class Spread {
 public:
  void add(Point point, float weight) {
    weight_ += weight;
    sum_ = sum_ + point * weight;
    squares_ = squares_ + Point{point.x * point.x, point.y * point.y} * weight;
  }

  Extent extent() const {
    const Point mean = sum_ * (1 / weight_);
    const auto reach = [&](float squares, float middle) {
      return 1.5F * std::sqrt(std::max(squares / weight_ - middle * middle, 0.0F));
    };
    const Point half{reach(squares_.x, mean.x), reach(squares_.y, mean.y)};
    return {mean - half, mean + half};
  }

 private:
  float weight_ = 0;
  Point sum_;
  Point squares_;
};

}  // namespace

std::vector<Fit> starts_from_ink(const Pattern& pattern, const Ink& ink) {
  Extent part{pattern.bead(0), pattern.bead(0)};
  std::vector<Fit> fits;
  Fit fit(pattern);
  std::optional<Fit> best;
  for (int drawn = 1; drawn <= kBeads; ++drawn) {
    part.take_in(pattern.bead(drawn - 1));
    fit.drawn[drawn - 1] = true;
    if (drawn % 3 != 0) continue;
    const Pose pose = laid_over(part, extent_of(ink.box()));
    // That much of the form should be about as long as the ink.
    const float size = std::max(pose.scale().x, pose.scale().y);
    const float cells = static_cast<float>(drawn) * pattern.spacing * pose.size() + 2;
    const bool as_long = cells < kMostLengthRatio * (ink.size() + 2) && ink.size() < kMostLengthRatio * cells;
    if (as_long && size >= kSmallestSize && size <= kLargestSize) {
      fit.move_to(pose);
      judge_roughly(fit, drawn, ink);
      if (!best || fit.misfit.cost() < best->misfit.cost()) best = fit;
    }
    // Neighbouring lengths end in the same fit, so one from each half is enough.
    if (drawn % (kBeads / 2) == 0 && best) {
      fits.push_back(*best);
      best.reset();
    }
  }
  return fits;
}

Fit start_from_whole(const Pattern& pattern, const Ink& ink) {
  Extent whole{pattern.bead(0), pattern.bead(0)};
  for (int i = 1; i < kBeads; ++i) whole.take_in(pattern.bead(i));
  Fit fit(pattern);
  fit.drawn.fill(true);
  fit.move_to(laid_over(whole, extent_of(ink.box())));
  judge_roughly(fit, kBeads, ink);
  return fit;
}

Fit start_from_heat(const Pattern& pattern, const Ink& ink, const Heat& heat) {
  Spread form;
  Spread drawing;
  for (int i = 0; i < kBeads; ++i) form.add(pattern.bead(i), 1);
  for (int i = 0; i < ink.cloud().size(); ++i) drawing.add(ink.cloud()[i], 1);
  for (int i = 0; i < heat.peaks().size(); ++i)
    drawing.add(heat.peaks()[i], kPeakWeight * heat.peaks().weight[i]);
  Fit fit(pattern);
  fit.move_to(laid_over(form.extent(), drawing.extent()));
  match_beads(fit, posed(pattern, fit.pose), ink, heat);
  return fit;
}

}  // namespace inkling
