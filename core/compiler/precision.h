// What narrower weights would do to a prediction. The arithmetic stays in float.
#pragma once

#include <array>
#include <string_view>

#include "core/model/model.h"

namespace inkling::estimate {

enum class Precision { kBfloat16, kInt8 };

struct PrecisionEntry {
  Precision precision;
  std::string_view name;
  int bytes;
};

inline constexpr std::array kPrecisions{PrecisionEntry{Precision::kBfloat16, "bfloat16", 2},
                                        PrecisionEntry{Precision::kInt8, "int8", 1}};

/// The model with each weight rounded to the nearest that the format has, ties to even.
/// int8 is symmetric, with a scale for each matrix. It leaves gains and biases alone, as int8 chips do.
Model with_precision(Model model, Precision precision);

}  // namespace inkling::estimate
