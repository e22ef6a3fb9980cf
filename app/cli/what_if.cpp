#include "app/cli/what_if.h"

#include <iomanip>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/state/inspection/figures.h"
#include "app/state/inspection/inspection.h"

namespace inkling::cli {

using namespace estimate;

namespace {

Json to_json(const Design& design) {
  return {{"array", design.side},
          {"dataflow", design.dataflow == Dataflow::kOutputStationary ? "output" : "weight"},
          {"memory_width", design.memory_width},
          {"double_buffering", design.double_buffering},
          {"zero_skipping", design.zero_skipping},
          {"clock_mhz", design.megahertz},
          {"baud", design.baud},
          {"offload", to_string(design.offload)},
          {"batch", design.batch}};
}

Json to_json(const Estimate& result) {
  return {{"cycles", result.cycles()},
          {"array_cycles", result.array_cycles},
          {"memory_cycles", result.memory_cycles},
          {"vector_cycles", result.vector_cycles},
          {"tiles", result.tiles},
          {"attention_cycles", result.attention_cycles},
          {"attention_tiles", result.attention_tiles},
          {"macs", result.macs},
          {"utilisation", result.utilisation},
          {"chip_us", result.chip.count()},
          {"wire_us", (result.wire_out + result.wire_back).count()},
          {"pin_to_pin_us", result.pin_to_pin().count()},
          {"peak_tops", result.roof.peak / 1e12},
          {"delivered_tops", result.delivered / 1e12},
          {"intensity", result.intensity},
          {"ridge", result.roof.ridge()},
          {"break_even_rows", result.break_even_rows ? Json(*result.break_even_rows) : Json()},
          {"bottleneck", bottleneck(result)}};
}

Json to_json(const Difference& difference) {
  return {{"mean", difference.mean},
          {"worst", difference.worst},
          {"flipped", difference.flipped.count()},
          {"same_name", difference.same_name}};
}

void print_line(std::string_view name, const std::string& value) {
  std::cout << std::left << std::setw(30) << name << value << '\n';
}

}  // namespace

void WhatIf::add_options(CLI::App& command) {
  const auto add = [&](const char* name, auto& value, const std::string& help, const CLI::Validator& check) {
    options_.push_back(
        command.add_option(name, value, "Estimate: " + help)->check(check)->excludes("--shape"));
  };
  const auto one_of = [](const std::vector<std::string>& choices) { return CLI::IsMember(choices); };
  std::vector<std::string> ids;
  for (const Preset& each : presets()) ids.emplace_back(each.id);
  add("--preset", preset_, "the machine to start from, which gives the other defaults", one_of(ids));
  add("--array", numbers_.side, "the array's side", within(1, kMaxSide));
  add("--dataflow", dataflow_, "what is stationary", one_of({"output", "weight"}));
  add("--memory-width", numbers_.memory_width, "weights read in a cycle", within(1, kMaxMemoryWidth));
  add("--double-buffering", double_buffering_, "load a tile while another computes", one_of({"on", "off"}));
  add("--zero-skipping", zero_skipping_, "skip steps whose activations are all zero", one_of({"on", "off"}));
  add("--clock", numbers_.megahertz, "in MHz", within(1, kMaxMegahertz));
  add("--batch", numbers_.batch, "drawings at once", within(1, kMaxBatch));
}

bool WhatIf::wanted() const {
  return std::ranges::any_of(options_, [](const CLI::Option* option) { return option->count() > 0; });
}

Design WhatIf::design(const SharedOptions& shared) const {
  Design result = preset(preset_);
  const auto take = [&](const char* name, auto& field, auto value) {
    if (shared.given(name)) field = value;
  };
  take("--array", result.side, numbers_.side);
  take("--dataflow", result.dataflow,
       dataflow_ == "output" ? Dataflow::kOutputStationary : Dataflow::kWeightStationary);
  take("--memory-width", result.memory_width, numbers_.memory_width);
  take("--double-buffering", result.double_buffering, double_buffering_ == "on");
  take("--zero-skipping", result.zero_skipping, zero_skipping_ == "on");
  take("--clock", result.megahertz, numbers_.megahertz);
  take("--batch", result.batch, numbers_.batch);
  take("--baud", result.baud, shared.baud);
  take("--offload", result.offload, shared.backend_options(nullptr).offload);
  return result;
}

void WhatIf::print(const SharedOptions& shared, const Model& model, const Grid& ink, bool json) const {
  const Design chosen = design(shared);
  const Inspection inspection = Examiner(std::make_shared<Model>(model), chosen.offload).inspect(ink);
  const Estimate result = estimate::estimate(chosen, model, inspection.activations);
  if (json) {
    Json object{{"estimate", true}, {"preset", preset_}};
    object.update(to_json(chosen));
    object.update(to_json(result));
    for (std::size_t n = 0; n < kPrecisions.size(); ++n)
      object[std::string(kPrecisions[n].name)] = to_json(inspection.narrow_weights[n]);
    std::cout << object << '\n';
    return;
  }
  std::cout << "An estimate, from formulas: " << describe(chosen) << "\n\n";
  for (const Figure& figure : figures(chosen, result)) print_line(figure.name, figure.value);
  std::cout << "\nNarrower weights against float, on " << (ink.empty() ? "an empty grid" : "this drawing")
            << ":\n";
  for (std::size_t n = 0; n < kPrecisions.size(); ++n)
    print_line(kPrecisions[n].name, inspection.narrow_weights[n].summary());
}

}  // namespace inkling::cli
