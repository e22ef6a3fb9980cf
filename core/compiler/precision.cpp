#include "core/compiler/precision.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace inkling::estimate {
namespace {

/// bfloat16 is a float's upper half.
float to_bfloat16(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  return std::bit_cast<float>((bits + 0x7fff + (bits >> 16 & 1)) & 0xffff0000);
}

void to_int8(std::span<float> weights) {
  float largest = 0;
  for (const float weight : weights) largest = std::max(largest, std::abs(weight));
  if (largest == 0) return;
  const float step = largest / INT8_MAX;
  for (float& weight : weights) weight = std::nearbyint(weight / step) * step;
}

}  // namespace

Model with_precision(Model model, Precision precision) {
  using enum NamedTensor::Role;
  for (const NamedTensor& named : model.table()) {
    const std::span<float> weights = model[named.tensor];
    if (precision == Precision::kBfloat16) {
      std::ranges::transform(weights, weights.begin(), to_bfloat16);
    } else if (named.role == kLayerMatrix || named.role == kOuterMatrix) {
      to_int8(weights);
    }
  }
  return model;
}

}  // namespace inkling::estimate
