// What a naming pass would cost on another TPU. It comes from formulas, and no machine is stepped.
#pragma once

#include <string_view>

#include "core/model/activations.h"
#include "core/tpu/estimate/roofline.h"

namespace inkling::estimate {

/// Every count and time is for the whole batch.
struct Estimate {
  std::int64_t macs = 0;
  std::int64_t tiles = 0;
  std::int64_t attention_tiles = 0;  ///< Of one layer's attention block.
  std::int64_t attention_cycles = 0;

  /// These three add up to cycles().
  std::int64_t array_cycles = 0;   ///< The array computes, fills or drains.
  std::int64_t memory_cycles = 0;  ///< It waits for weights.
  std::int64_t vector_cycles = 0;  ///< It waits for the vector unit.

  Microseconds wire_out{};
  Microseconds chip{};
  Microseconds wire_back{};

  double utilisation = 0;  ///< Useful multiply-accumulates / (cells x cycles).
  Roofline roof;
  double intensity = 0;  ///< Useful operations for each byte of weights read.
  double delivered = 0;  ///< Useful operations a second, while the chip works.
  /// The rows at which the feed-forward product would turn compute-bound, by compute_bound_rows().
  std::optional<std::int64_t> break_even_rows;

  std::int64_t cycles() const { return array_cycles + memory_cycles + vector_cycles; }
  Microseconds pin_to_pin() const { return wire_out + chip + wire_back; }
};

/// `activations` are the drawing's, and say which steps can be skipped. Throws Error for an impossible
/// design.
Estimate estimate(const Design& design, const Model& model, const Activations& activations);

/// What takes the most time, such as "the wire".
std::string_view bottleneck(const Estimate& estimate);

}  // namespace inkling::estimate
