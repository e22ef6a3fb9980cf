#include "core/completer/scorer.h"

#include <algorithm>

#include "core/error.h"
#include "core/model/safetensors.h"
#include "resources/resources.h"

namespace inkling {

float Scorer::score(const Features& features) const {
  Layer hidden = bias;
  for (int feature = 0; feature < kFeatures; ++feature) {
    for (int unit = 0; unit < kHidden; ++unit) hidden[unit] += features[feature] * weights[feature][unit];
  }
  float sum = 0;
  for (int unit = 0; unit < kHidden; ++unit) sum += std::max(hidden[unit], 0.0F) * output[unit];
  return sum;
}

// The file has one tensor: a row for each feature, then the bias and the output.
constexpr int kRows = kFeatures + 2;

std::string to_bytes(const Scorer& scorer) {
  Safetensors file;
  const auto values = std::bit_cast<std::array<float, kRows * Scorer::kHidden>>(scorer);
  file.tensors["scorer"] = {{kRows, Scorer::kHidden}, {values.begin(), values.end()}};
  return to_bytes(file);
}

Scorer parse_scorer(std::string_view bytes) {
  const std::vector<float> stored = parse_safetensors(bytes).tensors["scorer"].values;
  std::array<float, kRows * Scorer::kHidden> values{};
  if (stored.size() != values.size())
    throw Error("the scorer was fitted to other features; fit it again with inkling-cli fit-scorer");
  std::ranges::copy(stored, values.begin());
  return std::bit_cast<Scorer>(values);
}

Scorer shipped_scorer() { return parse_scorer(resources::scorer()); }

}  // namespace inkling
