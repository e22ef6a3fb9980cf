// Cross-entropy spreads a line that might lie here or one cell over across both places, so that no threshold
// shows it well. This loss forgives being one cell off, and so teaches the network to commit to a thin line.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/grid/field.h"
#include "core/training/loss.h"

namespace inkling {
namespace {

Field field_of(const Grid& grid) {
  Field field{};
  for_each_cell(grid, [&](Cell cell) { field[cell.index()] = 1; });
  return field;
}

float cube(float value) { return value * value * value; }

/// The smooth threshold is the sigmoid made this many times steeper.
constexpr float kSteepness = 6;

}  // namespace

Loss line_loss(const Prediction& prediction, const Example& example, float weight,
               OutputGradients& gradients) {
  if (example.missing.empty()) return {};
  const Field ink = field_of(example.ink);
  const Field missing = field_of(example.missing);
  const Field missing_around = summed_around(missing);

  // `shown` is a smooth threshold. Each shown cell is shared out among the missing cells around it.
  Field shown;
  Field portion;
  Field offered;
  for (int i = 0; i < kCells; ++i) {
    // The floors keep the powers clear of denormal numbers, which are slow.
    const float above = cube(std::max(prediction.probabilities[i], 2e-3F) * (1 - kDefaultThreshold));
    const float below = cube(std::max(1 - prediction.probabilities[i], 2e-3F) * kDefaultThreshold);
    shown[i] = (1 - ink[i]) * above * above / (above * above + below * below);
    portion[i] = 1 / (missing_around[i] + 1e-3F);
    offered[i] = shown[i] * portion[i];
  }
  const Field received = summed_around(offered);

  // A missing cell counts as found for what it receives, levelling off at 1.
  float found = 0;
  Field appetite{};
  for_each_cell(example.missing, [&](Cell cell) {
    const float got = received[cell.index()];
    const float fullness = 1 + got * cube(got + 1e-6F);
    const float damping = 1 / std::sqrt(std::sqrt(fullness));
    found += got * damping;
    appetite[cell.index()] = damping / fullness;
  });
  const float both = std::reduce(shown.begin(), shown.end()) + static_cast<float>(example.missing.count());
  const float f1 = 2 * found / both;

  // Squared, so that being right for one ending beats being half right for two.
  const Field appetite_around = summed_around(appetite);
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const int i = Cell{x, y}.index();
      const float f1_by_shown = (2 * appetite_around[i] * portion[i] - f1) / both;
      gradients.logits(y, x) -= weight * 2 * f1 * f1_by_shown * kSteepness * shown[i] * (1 - shown[i]);
    }
  }
  return {.line = weight * (1 - f1 * f1)};
}

}  // namespace inkling
