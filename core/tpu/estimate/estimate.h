// What a workload would cost on a design. It comes from formulas, and no machine is stepped.
#pragma once

#include <chrono>
#include <span>
#include <string_view>

#include "core/tpu/estimate/roofline.h"
#include "core/tpu/estimate/workload.h"

namespace inkling::estimate {

/// Every count and time is for the whole batch.
struct Estimate {
  std::int64_t macs = 0;          ///< That the workload asks for.
  std::int64_t skipped_macs = 0;  ///< Those of them that zero skipping drops.
  std::int64_t tiles = 0;         ///< On each chip.
  std::int64_t bytes = 0;         ///< That cross each chip's memory.

  /// These four add up to cycles().
  std::int64_t array_cycles = 0;   ///< The arrays compute, fill or drain.
  std::int64_t memory_cycles = 0;  ///< They wait for the memory.
  std::int64_t vector_cycles = 0;  ///< They wait for the vector unit.
  std::int64_t ring_cycles = 0;    ///< They wait while the chips add up their results.
  std::chrono::duration<double, std::micro> time{};
  /// The array cycles that pass during a longer load, so that a faster array would not save them.
  std::int64_t hidden_cycles = 0;

  // These count only the operations that are done: neither padding, nor what is skipped.
  double utilisation = 0;  ///< Multiply-accumulates / (cells x cycles).
  double intensity = 0;    ///< Operations for each byte that crosses the memory.
  double delivered = 0;    ///< Operations a second.
  Roofline roof;

  std::int64_t cycles() const { return array_cycles + memory_cycles + vector_cycles + ring_cycles; }
};

/// Throws Error for an impossible design, or a workload that is empty or too large.
Estimate estimate(const Design& design, std::span<const Stage> workload);

/// What takes the most time, such as "the memory".
std::string_view bottleneck(const Estimate& estimate);

}  // namespace inkling::estimate
