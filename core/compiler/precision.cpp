#include "core/compiler/precision.h"

#include <algorithm>
#include <bit>

#include "core/model/rounding.h"

namespace inkling::estimate {
namespace {

constexpr int kLargestInt4 = 7;

/// bfloat16 is a float's upper half. Ties go to even.
float to_bfloat16(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  return std::bit_cast<float>((bits + 0x7fff + (bits >> 16 & 1)) & 0xffff0000);
}

}  // namespace

Model with_precision(Model model, Precision precision) {
  if (precision == Precision::kBfloat16) {
    std::ranges::transform(model.weights(), model.weights().begin(), to_bfloat16);
  } else {
    round_matrices(model, precision == Precision::kInt8 ? INT8_MAX : kLargestInt4);
  }
  return model;
}

}  // namespace inkling::estimate
