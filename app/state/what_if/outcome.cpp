#include "app/state/what_if/outcome.h"

#include <set>

#include "app/state/what_if/wire.h"
#include "core/error.h"

namespace inkling::what_if {

using namespace estimate;

namespace {

std::int64_t weights_in(const Stage& stage) {
  return stage.product.stored ? stage.product.depth * stage.product.columns : 0;
}

void add_drawing(const Scenario& scenario, const DrawingPasses& passes, Outcome& result) {
  const Design& design = scenario.design;
  const std::span block = std::span(passes.attention).first(passes.attention.size() / passes.layers);
  const Estimate hinted =
      scenario.offload == Offload::kModel ? estimate::estimate(design, passes.hinted) : result.chip;
  const WireTimes wire = wire_times(scenario, passes, result.chip.time, hinted.time);
  const std::int64_t hints = std::ssize(passes.transfers) - 1;
  result.wire = wire.naming;
  result.drawing = {.attention_block = estimate::estimate(design, block),
                    .completion_cycles = result.chip.cycles() + hints * hinted.cycles(),
                    .completion_pin_to_pin = result.chip.time + hints * hinted.time + wire.completion};
}

}  // namespace

std::string_view Outcome::bottleneck() const {
  return wire > chip.time ? "the wire" : estimate::bottleneck(chip);
}

const Workload& workload_of(const Scenario& scenario, const Subject& subject) {
  const auto* passes = std::get_if<DrawingPasses>(&subject);
  if (!passes) return std::get<Workload>(subject);
  return scenario.offload == Offload::kModel ? passes->naming : passes->attention;
}

Outcome outcome(const Scenario& scenario, const Subject& subject) {
  const Workload& workload = workload_of(scenario, subject);
  Outcome result;
  result.chip = estimate::estimate(scenario.design, workload);
  result.resources = resources(scenario.design, workload);
  result.break_even_rows =
      compute_bound_rows(scenario.design, std::ranges::max_element(workload, {}, weights_in)->product);
  if (const auto* passes = std::get_if<DrawingPasses>(&subject)) add_drawing(scenario, *passes, result);
  return result;
}

std::vector<Estimate> each_product(const Scenario& scenario, const Subject& subject) {
  std::vector<Estimate> estimates;
  for (const Stage& stage : workload_of(scenario, subject))
    estimates.push_back(estimate::estimate(scenario.design, Workload{{stage.name, stage.product}}));
  return estimates;
}

std::vector<SweepPoint> sweep(const Scenario& scenario, const Subject& subject, const Setting& setting) {
  const int present = scenario.design.*setting.field;
  std::set<int> values{present};
  for (int value = 1; value <= setting.most; value *= 2) values.insert(value);

  std::vector<SweepPoint> points;
  for (const int value : values) {
    Scenario changed = scenario;
    changed.design.*setting.field = value;
    try {
      const Outcome result = outcome(changed, subject);
      const int batch = changed.design.batch;
      points.push_back({value, result, result.chip.time / batch, result.pin_to_pin() / batch});
    } catch (const Error&) {  // Another value may be out of reach. The user's own has to work.
      if (value == present) throw;
    }
  }
  return points;
}

}  // namespace inkling::what_if
