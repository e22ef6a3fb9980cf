// Figures that are known from elsewhere, from the general formulas.
#include <gtest/gtest.h>

#include "core/tpu/estimate/estimate.h"

namespace inkling::estimate {
namespace {

Estimate of_two_layers(const Design& design) {
  const Model model({.layers = 2, .heads = 4, .hidden = 128}, {"a"});
  return estimate(design, model, Activations(model.config()));
}

TEST(KnownFigures, AnOutputStationaryTileTakes22Cycles) {
  EXPECT_EQ(cost({8, 8, 8}, preset("ours")).cycles, 22);
  const Cost tile = cost({8, 8, 8}, preset("baseline"));
  EXPECT_EQ(tile.compute, 22);
  EXPECT_EQ(tile.load, 64);
}

TEST(KnownFigures, TheBaselinesAttentionBlock) {
  Design design = preset("baseline");
  const Estimate buffered = of_two_layers(design);
  EXPECT_EQ(buffered.attention_tiles, 576);
  EXPECT_EQ(buffered.attention_cycles, 36'864);
  EXPECT_EQ(buffered.macs, 2 * 294'912);
  EXPECT_DOUBLE_EQ(buffered.utilisation, 0.125);
  EXPECT_DOUBLE_EQ((buffered.wire_out + buffered.wire_back).count(), 20'480);
  EXPECT_EQ(bottleneck(buffered), "the wire");

  design.double_buffering = false;
  EXPECT_EQ(of_two_layers(design).attention_cycles, 49'536);
}

TEST(KnownFigures, AThousandRowsThroughAWeightStationaryArray) {
  const Design design{.side = 128, .dataflow = Dataflow::kWeightStationary, .memory_width = 128};
  EXPECT_EQ(cost({1000, 128, 128}, design).cycles, 1255);
}

TEST(KnownFigures, TheFirstTpusPeakAndItsShareOn1024Rows) {
  const Design& design = preset("tpu-v1");
  EXPECT_NEAR(roofline(design).peak / 1e12, 91.75, 0.005);
  const Product product{1024, 256, 256};
  const auto capacity = static_cast<double>(256 * 256 * cost(product, design).cycles);
  EXPECT_NEAR(static_cast<double>(product.macs()) / capacity, 0.667, 0.0005);
}

TEST(KnownFigures, AnInt8LayerTurnsComputeBoundNear260Rows) {
  const Roofline roof{.peak = 3.94e14, .bandwidth = 8.2e11};
  EXPECT_EQ(compute_bound_rows(roof, 4096, 16'384, 1), 260);
  EXPECT_EQ(compute_bound_rows(roof, 64, 128, 1), std::nullopt);
}

}  // namespace
}  // namespace inkling::estimate
