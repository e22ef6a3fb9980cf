// Figures that are known from elsewhere, from the general formulas.
#include <gtest/gtest.h>

#include "core/error.h"
#include "tests/app/state/what_if/subjects.h"

namespace inkling::what_if {
namespace {

TEST(KnownFigures, AnOutputStationaryTileTakes22Cycles) {
  EXPECT_EQ(cost({8, 8, 8}, preset("ours").design).cycles, 22);
  const estimate::Cost tile = cost({8, 8, 8}, preset("baseline").design);
  EXPECT_EQ(tile.compute, 22);
  EXPECT_EQ(tile.load, 64);
}

TEST(KnownFigures, TheBaselinesAttentionBlock) {
  const Subject two_layers = passes_of(Model({.layers = 2, .heads = 4, .hidden = 128}, {"a"}));
  Scenario scenario = preset("baseline");
  const Outcome buffered = outcome(scenario, two_layers);
  EXPECT_EQ(drawing_of(buffered).attention_block.tiles, 576);
  EXPECT_EQ(drawing_of(buffered).attention_block.cycles(), 36'864);
  EXPECT_EQ(buffered.chip.macs, 2 * 294'912);
  EXPECT_DOUBLE_EQ(buffered.chip.utilisation, 0.125);
  EXPECT_DOUBLE_EQ(buffered.wire.count(), 20'480);
  EXPECT_EQ(buffered.bottleneck(), "the wire");

  scenario.design.double_buffering = false;
  EXPECT_EQ(drawing_of(outcome(scenario, two_layers)).attention_block.cycles(), 49'536);
}

TEST(KnownFigures, ScaleSimTakesOneTileAtATime) {
  Scenario scenario = preset("scale-sim");
  EXPECT_EQ(outcome(scenario, one_product(70, 33, 100)).chip.cycles(), 3 * 2 * (100 + 2 * 32 - 2));
  scenario.design.dataflow = Dataflow::kWeightStationary;
  EXPECT_EQ(outcome(scenario, one_product(70, 33, 100)).chip.cycles(), 4 * 2 * (70 + 3 * 32 - 2));
}

TEST(KnownFigures, TheLargeMachinesHaveTheirPublishedRoofs) {
  const estimate::Roofline v5e = roofline(preset("tpu-v5e").design);
  EXPECT_NEAR(v5e.peak / 3.94e14, 1, 0.001);
  EXPECT_NEAR(v5e.bandwidth / 8.2e11, 1, 0.001);
  const estimate::Roofline gpu = roofline(preset("gpu").design);
  EXPECT_NEAR(gpu.peak / 1.98e15, 1, 0.001);
  EXPECT_NEAR(gpu.bandwidth / 3.35e12, 1, 0.001);
  EXPECT_THROW(preset("tpu-v9"), Error);
}

TEST(KnownFigures, AnInt8LayerTurnsComputeBoundAt260Rows) {
  const Scenario& v5e = preset("tpu-v5e");
  EXPECT_EQ(outcome(v5e, one_product(1, 16'384, 4096)).break_even_rows, 260);
  EXPECT_GT(outcome(v5e, one_product(250, 16'384, 4096)).chip.memory_cycles, 0);
  EXPECT_EQ(outcome(v5e, one_product(260, 16'384, 4096)).chip.memory_cycles, 0);
  EXPECT_EQ(outcome(v5e, one_product(1, 128, 64)).break_even_rows, std::nullopt);
}

TEST(KnownFigures, ABatchFillsTheFirstTpuIfTheLayerIsLarge) {
  Scenario scenario = preset("tpu-v1");
  const Subject layer = one_product(1, 16'384, 4096);
  EXPECT_LT(outcome(scenario, layer).chip.utilisation, 0.001);
  scenario.design.batch = 1024;
  EXPECT_NEAR(outcome(scenario, layer).chip.utilisation, 0.75, 0.01);
  EXPECT_EQ(outcome(scenario, layer).bottleneck(), "the memory");
  scenario.design.batch = 2048;
  EXPECT_GT(outcome(scenario, layer).chip.utilisation, 0.99);
  EXPECT_EQ(outcome(scenario, layer).bottleneck(), "the array");
}

}  // namespace
}  // namespace inkling::what_if
