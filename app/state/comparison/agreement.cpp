#include "app/state/comparison/agreement.h"

#include <algorithm>
#include <cmath>

#include "app/state/session/text.h"
#include "core/completer/completer.h"

namespace inkling {
namespace {

std::string against(float a, float b) { return text::fixed(a, 5) + " against " + text::fixed(b, 5); }

std::int64_t cycles_of(const Answer& answer) {
  return answer.timing.chip.value_or(ChipTiming{}).cycles.count();
}

std::ptrdiff_t leading_label(const Prediction& prediction, int labels) {
  const auto first = prediction.scores.begin();
  return std::max_element(first, first + labels) - first;
}

}  // namespace

Answer ask(Backend& backend, const Query& query) {
  Answer answer{query.ink, {}, {}};
  backend.predict({&query, 1}, {&answer.prediction, 1});
  answer.timing = backend.timing();
  return answer;
}

// Each byte that leaves the chip has a float of its own, so equal floats are equal bits.
std::optional<std::string> first_difference(const Answer& a, const Answer& b) {
  const Prediction& p = a.prediction;
  const Prediction& q = b.prediction;
  for (int index = 0; index < kCells; ++index) {
    if (p.probabilities[index] == q.probabilities[index]) continue;
    const Cell cell = Cell::at(index);
    return "row " + std::to_string(cell.y) + ", column " + std::to_string(cell.x) + " is " +
           against(p.probabilities[index], q.probabilities[index]);
  }
  if (p.finished != q.finished) return "the score for \"finished\" is " + against(p.finished, q.finished);
  for (Label label = 0; label < kMaxLabels; ++label) {
    if (p.scores[label] == q.scores[label]) continue;
    return "label " + std::to_string(label) + " scores " + against(p.scores[label], q.scores[label]);
  }
  if (cycles_of(a) == cycles_of(b)) return std::nullopt;
  return text::count(cycles_of(a)) + " cycles against " + text::count(cycles_of(b));
}

std::string Difference::summary() const {
  const int flips = flipped.count();
  return "mean " + text::fixed(mean, 4) + ", worst " + text::fixed(worst, 4) + "; " +
         (flips == 0 ? "no" : std::to_string(flips)) + (flips > 1 ? " cells flip; " : " cell flips; ") +
         (same_name ? "same" : "another") + " leading name";
}

Difference difference(const Grid& ink, const Prediction& prediction, const Prediction& reference,
                      int labels) {
  Difference result;
  result.ink = ink;
  for_each_cell(~ink, [&](Cell cell) {
    const float error = prediction.probabilities[cell.index()] - reference.probabilities[cell.index()];
    result.cells[cell.index()] = error;
    result.mean += std::abs(error) / static_cast<float>(kCells - ink.count());
    result.worst = std::max(result.worst, std::abs(error));
  });
  result.flipped = thresholded(prediction.probabilities, ink) ^ thresholded(reference.probabilities, ink);
  result.same_name = leading_label(prediction, labels) == leading_label(reference, labels);
  return result;
}

}  // namespace inkling
