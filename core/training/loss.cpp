#include "core/training/loss.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace inkling {

Loss cell_loss(const Prediction& prediction, const Example& example, OutputGradients& gradients) {
  Loss loss;
  for (int y = 0; y < kSide; ++y) {
    double likelihood = 1;  // A product, so that a row costs one logarithm.
    for (int x = 0; x < kSide; ++x) {
      const auto bit = [&](const Grid& grid) {
        return static_cast<float>(grid.rows[y] >> (kSide - 1 - x) & 1);
      };
      const float error =
          (prediction.probabilities[Cell{x, y}.index()] - bit(example.missing)) * (1 - bit(example.ink));
      gradients.logits(y, x) = error;
      likelihood *= std::max(1 - std::abs(error), 1e-7F);
    }
    loss.cells -= std::log(likelihood);
  }
  return loss;
}

Loss naming_loss(const Prediction& prediction, const Example& example, int labels, const LossWeights& weights,
                 OutputGradients& gradients) {
  const std::span scores = std::span(prediction.scores).first(labels);
  const std::span dscores = std::span(gradients.scores).subspan(1, labels);
  const float top = std::ranges::max(scores);
  float total = 0;
  for (int label = 0; label < labels; ++label) {
    total += dscores[label] = std::exp(std::max(scores[label] - top, -30.0F));
  }
  const float log_sum = top + std::log(total);
  for (float& dscore : dscores) dscore *= (weights.label + 2 * weights.centring * log_sum) / total;
  dscores[example.label] -= weights.label;

  // The logit of the wrong answer, so that both cases are one formula.
  const float sign = example.missing.empty() ? -1 : 1;
  const double odds = std::exp(static_cast<double>(sign * prediction.finished));
  gradients.scores[0] = weights.finished * sign * static_cast<float>(1 - 1 / (1 + odds));

  return {.label = weights.label * (log_sum - scores[example.label]),
          .finished = weights.finished * std::log1p(odds),
          .centring = weights.centring * log_sum * log_sum};
}

}  // namespace inkling
