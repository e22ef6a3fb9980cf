// The estimate of the network's passes.
#include <gtest/gtest.h>

#include "backends/meter.h"
#include "backends/registry.h"
#include "core/completer/completer.h"
#include "core/grid/raster.h"
#include "tests/app/state/what_if/subjects.h"

namespace inkling::what_if {
namespace {

Model make_model(Config config = {}, int label_count = 100) {
  std::vector<std::string> labels(label_count);
  for (int n = 0; n < label_count; ++n) labels[n] = std::to_string(n);
  return random_model(config, labels, 1);
}

Grid half_a_triangle() { return line({2, 12}, {8, 2}) | line({8, 2}, {11, 8}); }

void expect_close_to_the_simulator(const Model& model, Offload offload) {
  const Config& config = model.config();
  SCOPED_TRACE(testing::Message() << config.layers << " layers, " << config.heads << " heads, hidden "
                                  << config.hidden << ", offload " << to_string(offload));
  BackendOptions options;
  options.model = std::make_shared<Model>(model);
  options.offload = offload;
  const auto simulator = create_backend(kSimulatorBackend, options);
  const Query query;
  Prediction prediction;
  simulator->predict({&query, 1}, {&prediction, 1});
  const ChipTiming chip = simulator->timing().chip.value_or(ChipTiming{});

  const Outcome guess = outcome({.offload = offload}, passes_of(model));
  EXPECT_NEAR(static_cast<double>(guess.chip.cycles()) / static_cast<double>(chip.cycles.count()), 1, 0.03);
  EXPECT_EQ(guess.chip.macs, chip.macs);
}

TEST(Drawing, TheEstimateIsWithinThreePercentOfTheSimulator) {
  std::vector models{shipped_model(), make_model({3, 4, 32}, 5), make_model({1, 4, 256}, 127)};
  for (const int layers : {1, 2}) {
    for (const int heads : {1, 2, 4, 8}) {
      for (const int hidden : {32, 128}) models.push_back(make_model({layers, heads, hidden}));
    }
  }
  for (const Model& model : models) {
    for (const Offload offload : {Offload::kModel, Offload::kAttention})
      expect_close_to_the_simulator(model, offload);
  }
}

TEST(Drawing, AWholeCompletionIsWithinThreePercentOfTheSimulatorsFromPinToPin) {
  const Completer completer(shipped_library());
  BackendOptions options;
  options.model = std::make_shared<Model>(shipped_model());
  const Grid ink =
      line({4, 3}, {4, 9});  // It could become so many things that it gets all the hinted passes.
  const Subject passes = passes_of(*options.model, ink);
  for (const Offload offload : {Offload::kModel, Offload::kAttention}) {
    for (const int baud : {3'000'000, 12'000'000}) {
      options.offload = offload;
      options.baud = baud;
      const auto simulator = create_backend(kSimulatorBackend, options);
      Meter meter(*simulator);
      completer.complete(meter, ink);
      const auto pin_to_pin = [](const Timing& timing) {
        return timing.chip.value_or(ChipTiming{}).pin_to_pin();
      };
      const Outcome guess = outcome({.baud = baud, .offload = offload}, passes);
      EXPECT_NEAR(guess.pin_to_pin() / pin_to_pin(meter.first().value_or(Timing{})), 1, 0.03) << baud;
      EXPECT_NEAR(drawing_of(guess).completion_pin_to_pin / pin_to_pin(meter.total()), 1, 0.03) << baud;
    }
  }
}

TEST(Drawing, ZeroSkippingSavesCyclesAndNeverOverfillsTheArray) {
  const Subject passes = passes_of(shipped_model(), half_a_triangle());
  for (const Dataflow dataflow : {Dataflow::kOutputStationary, Dataflow::kWeightStationary}) {
    for (const int side : {1, 2, 4, 8}) {
      Scenario scenario{.design = {.side = side, .dataflow = dataflow}};
      const estimate::Estimate dense = outcome(scenario, passes).chip;
      scenario.design.zero_skipping = true;
      const estimate::Estimate sparse = outcome(scenario, passes).chip;
      EXPECT_LT(sparse.cycles(), dense.cycles());
      EXPECT_EQ(sparse.macs, dense.macs);
      EXPECT_LE(sparse.utilisation, 1);
      EXPECT_LE(sparse.delivered, sparse.roof.attainable(sparse.intensity));
    }
  }
}

TEST(Drawing, ZeroSkippingFollowsTheInk) {
  const Model model({}, {"a"});
  const auto cycles = [&](const Grid& ink) {
    return outcome({.design = {.zero_skipping = true}}, passes_of(model, ink)).chip.array_cycles;
  };
  // Half of the steps of the embedding's 16 tiles.
  EXPECT_EQ(cycles(~Grid{}) - cycles(line({0, 0}, {15, 0})), 8 * 16);
}

TEST(Drawing, ABatchHelpsTheFirstTpuUntilTheMatricesAreTooSmallForIt) {
  const Subject passes = passes_of(shipped_model());
  const std::vector<SweepPoint> points = sweep(preset("tpu-v1"), passes, estimate::setting("batch"));
  EXPECT_GT(points.front().chip / points.back().chip, 10);
  EXPECT_GT(points.back().outcome.chip.utilisation, 0.02);
  EXPECT_EQ(points.back().outcome.bottleneck(), "empty cells");
}

TEST(Drawing, OursFitsTheBasys3) {
  EXPECT_TRUE(outcome({}, passes_of(shipped_model())).resources.fit_basys3());
}

}  // namespace
}  // namespace inkling::what_if
