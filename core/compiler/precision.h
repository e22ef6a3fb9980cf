// What narrower weights would do to a prediction. The arithmetic stays in float.
#pragma once

#include <array>
#include <string_view>

#include "core/model/model.h"

namespace inkling::estimate {

enum class Precision { kBfloat16, kInt8, kInt4 };

struct PrecisionEntry {
  Precision precision;
  std::string_view name;
};

inline constexpr std::array kPrecisions{PrecisionEntry{Precision::kBfloat16, "bfloat16"},
                                        PrecisionEntry{Precision::kInt8, "int8"},
                                        PrecisionEntry{Precision::kInt4, "int4"}};

/// The model with each weight rounded to the nearest that the format has. Whole numbers are rounded as our
/// TPU rounds its matrices: see round_matrices().
Model with_precision(Model model, Precision precision);

}  // namespace inkling::estimate
