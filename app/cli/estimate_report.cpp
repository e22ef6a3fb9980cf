#include "app/cli/estimate_report.h"

#include <spdlog/fmt/fmt.h>

#include <climits>
#include <iostream>

#include "app/cli/json.h"
#include "app/state/what_if/figures.h"

namespace inkling::cli {

using namespace estimate;
using namespace what_if;

namespace {

Json to_json(const Design& design) {
  return {{"array", design.side},
          {"arrays", design.arrays},
          {"dataflow", design.dataflow == Dataflow::kOutputStationary ? "output" : "weight"},
          {"memory_bytes", design.memory_bytes},
          {"memory_width", design.memory_bytes * CHAR_BIT / design.weight_bits},
          {"weight_bits", design.weight_bits},
          {"cache", design.cached},
          {"double_buffering", design.double_buffering},
          {"zero_skipping", design.zero_skipping},
          {"clock_mhz", design.megahertz},
          {"chips", design.chips},
          {"link_mb_per_s", design.link_megabytes},
          {"hop_ns", design.hop_nanoseconds},
          {"batch", design.batch}};
}

Json with_counts(Json object, const Estimate& chip) {
  object.update({{"cycles", chip.cycles()},
                 {"array_cycles", chip.array_cycles},
                 {"memory_cycles", chip.memory_cycles},
                 {"vector_cycles", chip.vector_cycles},
                 {"ring_cycles", chip.ring_cycles},
                 {"tiles", chip.tiles},
                 {"macs", chip.macs},
                 {"skipped_macs", chip.skipped_macs},
                 {"bytes", chip.bytes},
                 {"utilisation", chip.utilisation},
                 {"chip_us", chip.time.count()}});
  return object;
}

Json to_json(const Outcome& result) {
  const Estimate& chip = result.chip;
  Json object = with_counts(Json::object(), chip);
  object.update({{"wire_us", result.wire.count()},
                 {"pin_to_pin_us", result.pin_to_pin().count()},
                 {"peak_tops", chip.roof.peak / 1e12},
                 {"delivered_tops", chip.delivered / 1e12},
                 {"intensity", chip.intensity},
                 {"ridge", chip.roof.ridge()},
                 {"break_even_rows", result.break_even_rows ? Json(*result.break_even_rows) : Json()},
                 {"bottleneck", result.bottleneck()},
                 {"dsps", result.resources.dsps},
                 {"block_rams", result.resources.block_rams},
                 {"fits_basys3", result.resources.fit_basys3()}});
  if (const auto& drawing = result.drawing) {
    object.update({{"attention_cycles", drawing->attention_block.cycles()},
                   {"attention_tiles", drawing->attention_block.tiles},
                   {"completion_cycles", drawing->completion_cycles},
                   {"completion_pin_to_pin_us", drawing->completion_pin_to_pin.count()}});
  }
  return object;
}

Json to_json(const Difference& difference) {
  return {{"mean", difference.mean},
          {"worst", difference.worst},
          {"flipped", difference.flipped.count()},
          {"same_name", difference.same_name}};
}

Json products_json(const Scenario& scenario, const Subject& subject) {
  const Workload& workload = workload_of(scenario, subject);
  Json list = Json::array();
  for (const Estimate& each : each_product(scenario, subject)) {
    const Stage& stage = workload[list.size()];
    const Product& product = stage.product;
    list.push_back(with_counts(
        {{"name", stage.name}, {"m", product.rows}, {"n", product.columns}, {"k", product.depth}}, each));
  }
  return list;
}

std::string line(std::string_view name, const std::string& value) {
  return fmt::format("{:<30}{}\n", name, value);
}

}  // namespace

void print_json(const EstimateRequest& request) {
  const auto& [preset, scenario, subject, swept] = request;
  Json object{{"estimate", true}, {"preset", preset}};
  object.update(to_json(scenario.design));
  object.update(to_json(outcome(scenario, subject)));
  if (const auto* passes = std::get_if<DrawingPasses>(&subject)) {
    object.update({{"baud", scenario.baud}, {"offload", to_string(scenario.offload)}});
    for (std::size_t n = 0; n < kPrecisions.size(); ++n)
      object[std::string(kPrecisions[n].name)] = to_json(passes->narrow_weights[n]);
  } else {
    object["products"] = products_json(scenario, subject);
  }
  if (swept) {
    for (const SweepPoint& point : sweep(scenario, subject, *swept)) {
      Json each{{"value", point.value}};
      each.update(to_json(point.outcome));
      object["sweep"].push_back(each);
    }
  }
  std::cout << object << '\n';
}

void print_text(const EstimateRequest& request) {
  const auto& [preset, scenario, subject, swept] = request;
  const Outcome result = outcome(scenario, subject);
  const auto* passes = std::get_if<DrawingPasses>(&subject);
  std::cout << "An estimate, from formulas: " << describe(scenario, subject) << "\n\n";
  if (!passes) std::cout << aligned(product_table(scenario, subject), kWordColumns) << '\n';
  for (const Figure& figure : figures(scenario, result)) {
    if (!figure.value.empty()) std::cout << line(figure.name, figure.value);
  }
  std::cout << '\n' << fit_text(scenario.design, result.resources) << '\n';
  if (passes) {
    const bool blank = passes->narrow_weights.front().ink.empty();
    std::cout << "\nWith the weights rounded, on " << (blank ? "an empty grid" : "this drawing") << ":\n";
    for (std::size_t n = 0; n < kPrecisions.size(); ++n)
      std::cout << line(kPrecisions[n].name, passes->narrow_weights[n].summary());
  }
  if (swept)
    std::cout << '\n' << aligned(sweep_table(*swept, sweep(scenario, subject, *swept)), kWordColumns);
}

}  // namespace inkling::cli
