#include "app/state/what_if/figures.h"

#include "app/state/session/text.h"

namespace inkling::what_if {

using namespace estimate;

namespace {

std::string when(bool applies, const std::string& words) { return applies ? words : std::string(); }

std::string of_the_most(std::int64_t needed, int most) {
  return text::count(needed) + " of " + text::count(most);
}

}  // namespace

std::vector<Figure> figures(const Scenario& scenario, const Outcome& outcome) {
  const Design& design = scenario.design;
  const Estimate& chip = outcome.chip;
  const bool is_drawing = outcome.drawing.has_value();
  const Outcome::Drawing drawing = outcome.drawing.value_or(Outcome::Drawing{});
  const double skipped = static_cast<double>(chip.skipped_macs) / static_cast<double>(chip.macs);
  return {
      {"Cycles", text::count(chip.cycles()), "For the whole batch. For a drawing, of its naming pass"},
      {"  waiting for memory", text::count(chip.memory_cycles), "The array has nothing to multiply yet"},
      {"  waiting for vector work", when(is_drawing, text::count(chip.vector_cycles)),
       "Residuals, softmax and layer norm that no product hides"},
      {"  waiting for the ring", when(design.chips > 1, text::count(chip.ring_cycles)),
       "The chips add up their parts of each result"},
      {"An attention block's cycles", when(is_drawing, text::count(drawing.attention_block.cycles())),
       "Of one layer"},
      {"Array in use", text::percent(chip.utilisation),
       "Multiplies done, out of one for each cell in each cycle. Padding and skipped zeros do not count"},
      {"Multiplies skipped", when(design.zero_skipping, text::percent(skipped)),
       "Those in steps whose activations are all zero"},
      {"Peak operations", text::metric(chip.roof.peak) + "/s", "A multiply-accumulate is two operations"},
      {"Delivered", text::metric(chip.delivered) + "/s", "Operations done, while the chip works"},
      {"Memory traffic", text::metric(static_cast<double>(chip.bytes)) + "B", "On each chip"},
      {"Compute-bound from",
       when(design.cached,
            outcome.break_even_rows ? text::count(*outcome.break_even_rows) + " rows" : "never"),
       "With fewer rows, the largest product waits for the memory"},
      {"On the chip", text::duration(chip.time), "The cycles, at this clock"},
      {"On the wire", when(is_drawing, scenario.baud > 0 ? text::duration(outcome.wire) : "left out"),
       "What the wire adds to the naming pass"},
      {"For each input", text::duration(outcome.pin_to_pin() / design.batch),
       "All that time, shared among the batch"},
      {"A whole completion", when(is_drawing, text::duration(drawing.completion_pin_to_pin / design.batch)),
       "The naming pass and the hinted passes after it, from pin to pin, for each drawing"},
      {"Most time goes on", std::string(outcome.bottleneck()),
       "Cells are empty when a matrix is smaller than the array, and while it fills and drains"}};
}

std::string fit_text(const Design& design, const Resources& resources) {
  std::string words = resources.fit_basys3() ? "would fit" : "would not fit";
  words = (design.chips > 1 ? "A chip " : "It ") + words +
          " the Basys 3: " + of_the_most(resources.dsps, kBasys3Dsps) + " DSPs, and " +
          of_the_most(resources.block_rams, kBasys3BlockRams) + " block RAMs.";
  return words + when(resources.fit_basys3() && design.megahertz > kBasys3Megahertz,
                      " Ours is built for only " + text::count(kBasys3Megahertz) + " MHz.");
}

std::string describe(const Scenario& scenario, const Subject& subject) {
  const Design& design = scenario.design;
  const std::string side = std::to_string(design.side);
  std::string words = when(design.chips > 1, text::count(design.chips) + " chips with ");
  words += when(design.arrays > 1, text::count(design.arrays) + " arrays of ") + side + " × " + side;
  words += design.dataflow == Dataflow::kOutputStationary ? " output" : " weight";
  words += "-stationary at " + text::count(design.megahertz) + " MHz, " + text::count(design.weight_bits) +
           "-bit weights, ";
  words +=
      design.memory_bytes > 0 ? text::count(design.memory_bytes) + " bytes a cycle" : "no wait for memory";
  words += when(design.cached, ", cached");
  words += design.double_buffering ? ", double-buffered" : ", single-buffered";
  words += when(design.zero_skipping, ", skipping zeros");
  if (std::holds_alternative<DrawingPasses>(subject)) {
    words += when(scenario.baud > 0, ", " + text::baud(scenario.baud));
    words += scenario.offload == Offload::kModel ? "; the whole model" : "; attention only";
  }
  return words + ", batch " + text::count(design.batch);
}

TextTable product_table(const Scenario& scenario, const Subject& subject) {
  TextTable table{{"Product", "Limit", "M", "N", "K", "Cycles", "In use"}};
  const Workload& workload = workload_of(scenario, subject);
  const std::vector<Estimate> estimates = each_product(scenario, subject);
  for (std::size_t n = 0; n < workload.size(); ++n) {
    const Product& product = workload[n].product;
    table.push_back({workload[n].name + when(product.count > 1, " × " + text::count(product.count)),
                     std::string(bottleneck(estimates[n])), text::count(product.rows),
                     text::count(product.columns), text::count(product.depth),
                     text::count(estimates[n].cycles()), text::percent(estimates[n].utilisation)});
  }
  return table;
}

TextTable sweep_table(const Setting& setting, std::span<const SweepPoint> points) {
  TextTable table{{std::string(setting.title), "Limit", "Cycles", "In use", "For each input"}};
  for (const SweepPoint& point : points) {
    const Estimate& chip = point.outcome.chip;
    table.push_back({text::count(point.value), std::string(point.outcome.bottleneck()),
                     text::count(chip.cycles()), text::percent(chip.utilisation),
                     text::duration(point.pin_to_pin)});
  }
  return table;
}

}  // namespace inkling::what_if
