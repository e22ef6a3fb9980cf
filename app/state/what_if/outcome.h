// All that What If works out for a scenario and a subject. Each function throws Error for a design that is
// impossible, or a workload that is too large.
#pragma once

#include "app/state/what_if/scenario.h"
#include "app/state/what_if/subject.h"
#include "core/tpu/estimate/estimate.h"
#include "core/tpu/estimate/fit.h"

namespace inkling::what_if {

/// Every count and time is for the whole batch.
struct Outcome {
  estimate::Estimate chip;  ///< Of the products, or of a drawing's naming pass.
  Microseconds wire{};      ///< What the wire adds to that.
  estimate::Resources resources;
  /// Of the product with the most weights, by estimate::compute_bound_rows().
  std::optional<std::int64_t> break_even_rows;

  struct Drawing {
    estimate::Estimate attention_block;
    /// A naming pass and all the hinted passes after it.
    std::int64_t completion_cycles = 0;
    Microseconds completion_pin_to_pin{};
  };
  std::optional<Drawing> drawing;

  Microseconds pin_to_pin() const { return chip.time + wire; }
  /// What takes the most time, such as "the wire".
  std::string_view bottleneck() const;
};

Outcome outcome(const Scenario& scenario, const Subject& subject);

/// The stages that Outcome::chip is of.
const estimate::Workload& workload_of(const Scenario& scenario, const Subject& subject);

/// Each of those by itself, without its vector work.
std::vector<estimate::Estimate> each_product(const Scenario& scenario, const Subject& subject);

struct SweepPoint {
  int value = 0;
  Outcome outcome;
  /// For each input of the batch.
  Microseconds chip{};
  Microseconds pin_to_pin{};
};

/// The setting at each power of two in its range, and at its present value, in rising order. A value that
/// makes the workload too large is left out.
std::vector<SweepPoint> sweep(const Scenario& scenario, const Subject& subject,
                              const estimate::Setting& setting);

}  // namespace inkling::what_if
