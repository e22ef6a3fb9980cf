#include "core/tpu/estimate/estimate.h"

#include <gtest/gtest.h>

#include "core/error.h"
#include "core/random.h"
#include "core/tpu/estimate/fit.h"

namespace inkling::estimate {
namespace {

Estimate of_one(const Design& design, const Product& product) {
  return estimate(design, Workload{{"", product}});
}

/// Small numbers are as likely as large ones.
int any_size(int most, Random& random) { return random.between(1, std::max(1, most >> random.below(16))); }

Design random_design(Random& random) {
  Design design{.dataflow = random.chance(0.5F) ? Dataflow::kOutputStationary : Dataflow::kWeightStationary,
                .tile_depth = random.below(2) * 8};
  for (const Setting& each : settings()) design.*each.field = any_size(each.most, random) + each.least - 1;
  for (const Switch& each : switches()) design.*each.field = random.chance(0.5F);
  return design;
}

Product random_product(Random& random) {
  Product product{any_size(4096, random), any_size(4096, random), any_size(4096, random),
                  any_size(16, random),   random.chance(0.5F),    random.chance(0.5F)};
  const float density = random.uniform(0, 1);
  for (int column = 0; column < product.depth; ++column)
    product.nonzero.push_back(random.chance(density) ? random.below(1 << kPatternRows) : 0);
  return product;
}

TEST(Estimate, NoDesignRisesAboveItsRoofEvenSkippingZeros) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const Design design = random_design(random);
    const Product product = random_product(random);
    const Estimate result = of_one(design, product);
    EXPECT_EQ(result.macs, product.macs() * design.batch);
    EXPECT_GT(result.utilisation, 0) << trial;
    EXPECT_LE(result.utilisation, 1 + 1e-9) << trial;
    EXPECT_LE(result.delivered, result.roof.attainable(result.intensity) * (1 + 1e-9)) << trial;
  }
}

TEST(Estimate, SkipsAStepOnlyIfAllOfItIsZero) {
  // Rows 0 to 7 use 20 of the 40 columns; rows 8 to 15 use one row of 10 others.
  Product product{16, 40, 8};
  product.nonzero.assign(20, 0x00ff);
  product.nonzero.resize(30, 0x0100);
  product.nonzero.resize(40);
  Design design{.zero_skipping = true};
  EXPECT_EQ(cost(product, design).compute, 20 + 10 + 14);
  EXPECT_EQ(cost(product, design).skipped_macs, (20 + 30) * 8 * 8);
  design.side = 16;
  EXPECT_EQ(cost(product, design).compute, 30 + 30);
  design.side = 40;
  design.dataflow = Dataflow::kWeightStationary;
  EXPECT_EQ(cost(product, design).compute, 9 + 79);
  design.zero_skipping = false;
  EXPECT_EQ(cost(product, design).compute, 16 + 79);
}

TEST(Estimate, SmallProductsShareATile) {
  EXPECT_EQ(cost({16, 16, 16, 8}, {.side = 16}).tiles, 8);
  EXPECT_EQ(cost({16, 16, 16, 8}, {.side = 64}).tiles, 2);
  EXPECT_EQ(cost({16, 64, 16, 8}, {.side = 64, .dataflow = Dataflow::kWeightStationary}).tiles, 8);
}

TEST(Estimate, ArraysShareTheTilesAndTheMemory) {
  const Product product{64, 64, 64};
  EXPECT_EQ(cost(product, {.arrays = 4, .memory_bytes = 32}).cycles, 16 * 64 + 14);
  EXPECT_EQ(cost(product, {.arrays = 4, .memory_bytes = 8}).cycles, 64 * 64);
}

TEST(Estimate, WeightWidthChangesTheBytesMoved) {
  for (const int bits : {4, 8, 16}) {
    const Estimate result = of_one({.memory_bytes = 1, .weight_bits = bits}, {8, 64, 64});
    EXPECT_EQ(result.bytes, 64 * 64 * bits / 8);
    EXPECT_EQ(result.cycles(), result.bytes);
    EXPECT_EQ(bottleneck(result), "the memory");
  }
}

TEST(Estimate, ACacheMovesEachNumberOnce) {
  EXPECT_EQ(cost({80, 30, 20}, {}).bytes, 10 * 30 * 20);
  EXPECT_EQ(cost({80, 30, 20}, {.cached = true}).bytes, 80 * 30 + 30 * 20 + 80 * 20);
}

TEST(Estimate, ABatchSharesOnlyWhatIsStored) {
  const Design design{.dataflow = Dataflow::kWeightStationary, .batch = 10};
  EXPECT_EQ(of_one(design, {.rows = 8, .depth = 8, .columns = 8}).bytes, 64);
  EXPECT_EQ(of_one(design, {.rows = 8, .depth = 8, .columns = 8, .stored = false}).bytes, 640);
}

TEST(Estimate, ChipsShareTheDepthAndPayForARingAllReduce) {
  const Estimate four =
      of_one({.chips = 4, .link_megabytes = 1000, .hop_nanoseconds = 1000}, {100, 4096, 100});
  EXPECT_EQ(four.array_cycles, of_one({}, {100, 1024, 100}).array_cycles);
  // 20,000 bytes of results: each chip sends 2 x 3/4 of them in 30 us, and waits for 6 hops.
  EXPECT_EQ(four.ring_cycles, (30 + 6) * 100);
  EXPECT_EQ(of_one({.hop_nanoseconds = 1000}, {100, 4096, 100}).ring_cycles, 0);
  EXPECT_EQ(bottleneck(of_one({.chips = 64, .link_megabytes = 1}, {100, 4096, 100})), "the ring");
}

TEST(Estimate, TheBasys3RunsOutOfDspsOrBlockRams) {
  const Workload small{{"", {1, 256, 256}}};
  EXPECT_EQ(resources({}, small).dsps, 80);
  EXPECT_TRUE(resources({}, small).fit_basys3());
  EXPECT_FALSE(resources({.side = 9}, small).fit_basys3());
  EXPECT_FALSE(resources({.memory_bytes = 1024}, small).fit_basys3());

  const Workload large{{"", {1, 512, 512}}};
  EXPECT_FALSE(resources({}, large).fit_basys3());
  EXPECT_TRUE(resources({.weight_bits = 4}, large).fit_basys3());
  EXPECT_TRUE(resources({.chips = 2}, large).fit_basys3());
}

TEST(Estimate, RefusesWhatIsImpossibleOrTooLarge) {
  for (const Setting& each : settings()) {
    for (const int value : {each.least - 1, each.most + 1}) {
      Design design;
      design.*each.field = value;
      EXPECT_THROW(of_one(design, {8, 8, 8}), Error) << each.id;
    }
  }
  EXPECT_THROW(estimate({}, {}), Error);
  EXPECT_THROW(of_one({}, {8, 0, 8}), Error);
  EXPECT_THROW(of_one({}, {1 << 30, 1 << 30, 1 << 30}), Error);
  EXPECT_THROW(of_one({.megahertz = 10'000, .chips = 2, .link_megabytes = 1}, {1 << 26, 1, 1 << 26}), Error);
}

}  // namespace
}  // namespace inkling::estimate
