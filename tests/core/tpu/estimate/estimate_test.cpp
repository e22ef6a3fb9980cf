#include "core/tpu/estimate/estimate.h"

#include <gtest/gtest.h>

#include "backends/systolic/simulator.h"
#include "core/error.h"
#include "core/random.h"

namespace inkling::estimate {
namespace {

std::shared_ptr<const Model> make_model(Config config = {}, int label_count = 100) {
  std::vector<std::string> labels(label_count);
  for (int n = 0; n < label_count; ++n) labels[n] = std::to_string(n);
  return std::make_shared<Model>(random_model(config, labels, 1));
}

Estimate estimate_for(const Design& design, const Model& model) {
  return estimate(design, model, Activations(model.config()));
}

void expect_close_to_the_simulator(const std::shared_ptr<const Model>& model, Offload offload) {
  const Config& config = model->config();
  SCOPED_TRACE(testing::Message() << config.layers << " layers, " << config.heads << " heads, hidden "
                                  << config.hidden << ", offload " << static_cast<int>(offload));
  BackendOptions options;
  options.model = model;
  options.offload = offload;
  const auto simulator = tpu::create_simulator_backend(options);
  const Query query;
  Prediction prediction;
  simulator->predict({&query, 1}, {&prediction, 1});
  const ChipTiming chip = simulator->timing().chip.value_or(ChipTiming{});

  const Estimate guess = estimate_for({.offload = offload}, *model);
  EXPECT_NEAR(static_cast<double>(guess.cycles()) / static_cast<double>(chip.cycles.count()), 1, 0.03);
  EXPECT_EQ(guess.macs, chip.macs);
  EXPECT_NEAR(guess.wire_out.count(), chip.wire_out.count(), 1e-6);
  EXPECT_NEAR(guess.wire_back.count(), chip.wire_back.count(), 1e-6);
}

TEST(Estimate, IsWithinThreePercentOfTheSimulator) {
  std::vector models{std::make_shared<const Model>(shipped_model()), make_model({3, 4, 32}, 5),
                     make_model({1, 4, 256}, 127)};
  for (const int layers : {1, 2}) {
    for (const int heads : {1, 2, 4, 8}) {
      for (const int hidden : {32, 128}) models.push_back(make_model({layers, heads, hidden}));
    }
  }
  for (const auto& model : models) {
    for (const Offload offload : {Offload::kModel, Offload::kAttention})
      expect_close_to_the_simulator(model, offload);
  }
}

TEST(Estimate, NoDesignRisesAboveItsRoof) {
  const auto model = make_model();
  const Activations activations(model->config());
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const Design design{
        .side = random.between(1, kMaxSide >> random.below(10)),
        .dataflow = random.chance(0.5F) ? Dataflow::kOutputStationary : Dataflow::kWeightStationary,
        .memory_width = random.between(1, kMaxMemoryWidth >> random.below(16)),
        .tile_depth = random.below(2) * 8,
        .double_buffering = random.chance(0.5F),
        .megahertz = random.between(1, kMaxMegahertz),
        .batch = random.between(1, kMaxBatch >> random.below(12))};
    const Estimate result = estimate(design, *model, activations);
    EXPECT_EQ(result.macs, model->macs() * design.batch);
    EXPECT_GT(result.delivered, 0);
    EXPECT_LE(result.delivered, result.roof.attainable(result.intensity) * (1 + 1e-9));
  }
}

TEST(Estimate, ABatchKeepsStationaryWeightsBusy) {
  const auto model = make_model();
  Design design = preset("tpu-v1");
  const Estimate single = estimate_for(design, *model);
  design.batch = 256;
  EXPECT_GT(estimate_for(design, *model).intensity, 5 * single.intensity);
  EXPECT_GT(estimate_for(design, *model).utilisation, 2 * single.utilisation);
}

TEST(Estimate, SkipsAStepOnlyIfAllOfItIsZero) {
  // Rows 0 to 7 use 20 of the 40 columns; rows 8 to 15 use one row of 10 others.
  Product product{16, 40, 8};
  product.nonzero.assign(20, 0x00ff);
  product.nonzero.resize(30, 0x0100);
  product.nonzero.resize(40);
  Design design{.zero_skipping = true};
  EXPECT_EQ(cost(product, design).compute, 20 + 10 + 14);
  design.side = 16;
  EXPECT_EQ(cost(product, design).compute, 30 + 30);
  design.side = 40;
  design.dataflow = Dataflow::kWeightStationary;
  EXPECT_EQ(cost(product, design).compute, 9 + 79);
  design.zero_skipping = false;
  EXPECT_EQ(cost(product, design).compute, 16 + 79);
}

TEST(Estimate, ZeroSkippingFollowsTheDrawing) {
  const auto model = make_model();
  Activations half(model->config());
  Activations full(model->config());
  std::ranges::fill(half.ink.values().first(kCells / 2), 1.0F);
  std::ranges::fill(full.ink.values(), 1.0F);
  const auto saved = [&](const Design& design) {
    return estimate(design, *model, full).array_cycles - estimate(design, *model, half).array_cycles;
  };
  EXPECT_EQ(saved({.zero_skipping = true}), 16 * 8);  // Eight steps of each of the embedding's tiles.
  EXPECT_EQ(saved({}), 0);
}

TEST(Estimate, RefusesAnImpossibleDesign) {
  const auto model = make_model();
  EXPECT_THROW(estimate_for({.side = 0}, *model), Error);
  EXPECT_THROW(estimate_for({.memory_width = 0}, *model), Error);
  EXPECT_THROW(estimate_for({.batch = kMaxBatch + 1}, *model), Error);
  EXPECT_THROW(preset("tpu-v9"), Error);
}

}  // namespace
}  // namespace inkling::estimate
