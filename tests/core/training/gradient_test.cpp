#include "core/training/gradient.h"

#include <gtest/gtest.h>

#include <cmath>

#include "core/grid/raster.h"
#include "tests/core/model/reference.h"
#include "tests/grids.h"

namespace inkling {
namespace {

constexpr LossWeights kWeights{.line = 30, .label = 3, .finished = 2, .centring = 0.5F};

double cross_entropy(double logit, bool target) { return std::log1p(std::exp(target ? -logit : logit)); }

double soft_f1(const ReferencePass& pass, const Example& example) {
  const auto shown = [&](Cell cell) {
    const double threshold = std::log(kDefaultThreshold / (1.0 - kDefaultThreshold));
    return 1 / (1 + std::exp(-6 * (pass.logits[cell.y][cell.x] - threshold)));
  };
  const auto around = [](Cell cell) { return dilated(line(cell, cell)); };
  double found = 0;
  double both = example.missing.count();
  for (const Cell cell : (~example.ink).cells()) both += shown(cell);
  for (const Cell missing : example.missing.cells()) {
    double got = 0;
    for (const Cell cell : (around(missing) - example.ink).cells()) {
      got += shown(cell) / ((around(cell) & example.missing).count() + 1e-3);
    }
    found += got / std::pow(1 + std::pow(got, 4), 0.25);
  }
  return 2 * found / both;
}

/// In doubles and from the plain pass, so that it shares no code with what it checks.
double reference_loss(const Model& model, const Example& example, bool hinted) {
  const ReferencePass pass =
      reference_pass(model, {example.ink, hinted ? std::optional(example.label) : std::nullopt, example.pen});
  double loss = 0;
  for (const Cell cell : (~example.ink).cells()) {
    loss += cross_entropy(pass.logits[cell.y][cell.x], example.missing.test(cell));
  }
  if (!example.missing.empty()) loss += kWeights.line * (1 - std::pow(soft_f1(pass, example), 2));
  if (hinted) return loss;
  double sum = 0;
  for (const double score : std::span(pass.scores).subspan(1)) sum += std::exp(score);
  return loss + kWeights.label * (std::log(sum) - pass.scores[1 + example.label]) +
         kWeights.finished * cross_entropy(pass.scores[0], example.missing.empty()) +
         kWeights.centring * std::log(sum) * std::log(sum);
}

/// Moves each tensor a little in a random direction, and compares the loss's change with the gradient's.
void expect_finite_differences(const Model& model, const Example& example, bool hinted) {
  std::vector<std::vector<float>> gradients;
  for (const InstructionSet set : supported_instruction_sets()) {
    gradients.emplace_back(model.weights().size());
    const Loss loss = Backpropagation(model, kWeights, set).add(example, hinted, gradients.back());
    EXPECT_NEAR(loss.total(), reference_loss(model, example, hinted), 1e-3);
  }
  Random random(2);
  for (const auto& [name, role, tensor] : model.table()) {
    Model ahead = model;
    Model behind = model;
    for (int i = 0; i < tensor.size(); ++i) {
      const float nudge = random.normal(1e-6F);  // Too little to carry a ReLU over its bend.
      ahead[tensor][i] += nudge;
      behind[tensor][i] -= nudge;
    }
    const double change = reference_loss(ahead, example, hinted) - reference_loss(behind, example, hinted);
    for (const std::vector<float>& gradient : gradients) {
      double predicted = 0;
      double spread = 0;
      for (int i = 0; i < tensor.size(); ++i) {
        const double term = gradient[tensor.offset + i] * (double{ahead[tensor][i]} - behind[tensor][i]);
        predicted += term;
        spread += term * term;
      }
      EXPECT_NEAR(predicted, change, 1e-3 * std::sqrt(spread) + 1e-12) << name;
    }
  }
}

Example random_example(Label label) {
  Random random(label);
  const Grid ink = random_grid(random, 0.15F);
  return {ink, random_grid(random, 0.1F) - ink, label, ink & random_grid(random, 0.1F)};
}

TEST(Gradient, OfANamingPassMatchesFiniteDifferences) {
  expect_finite_differences(scrambled_model({}, 20), random_example(7), false);
}

TEST(Gradient, OfAHintedPassMatchesFiniteDifferences) {
  expect_finite_differences(scrambled_model({}, 20), random_example(19), true);
}

TEST(Gradient, OfAFinishedDrawingMatchesFiniteDifferences) {
  expect_finite_differences(scrambled_model({1, 1, 64}, 3), {random_example(1).ink, {}, 0}, false);
}

TEST(Gradient, MatchesFiniteDifferencesAtOtherSizes) {
  expect_finite_differences(scrambled_model({3, 8, 48}, kMaxLabels), random_example(126), false);
}

TEST(Gradient, AddsToWhatIsThere) {
  const Model model = scrambled_model({}, 3);
  Backpropagation backpropagation(model, kWeights);
  std::vector<float> once(model.weights().size());
  backpropagation.add(random_example(1), false, once);
  std::vector<float> twice = once;
  backpropagation.add(random_example(1), false, twice);
  for (std::size_t i = 0; i < once.size(); ++i) ASSERT_NEAR(twice[i], 2 * once[i], 1e-4);
}

}  // namespace
}  // namespace inkling
