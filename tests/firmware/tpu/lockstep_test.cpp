// The RTL against the simulator: every output bit, the cycle count and the saturation count.
#include <gtest/gtest.h>

#include <cstdlib>

#include "backends/systolic/driver.h"
#include "backends/systolic/simulator.h"
#include "core/compiler/compiler.h"
#include "core/tpu/self_test.h"
#include "core/tpu/trace.h"
#include "tests/core/tpu/cases.h"
#include "tests/firmware/tpu/rtl_machine.h"

namespace inkling::tpu {
namespace {

/// Runs everything on both machines.
class Lockstep : public Device {
 public:
  explicit Lockstep(const std::shared_ptr<const Image>& image) : simulator_(image) { rtl.load(image); }

  void load(std::shared_ptr<const Image> image) override {
    rtl.load(image);
    simulator_.load(image);
  }

  std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) override {
    std::vector<Run> expected = simulator_.run(program, inputs);
    const std::vector<Run> actual = rtl.run(program, inputs);
    for (std::size_t n = 0; n < inputs.size(); ++n) {
      SCOPED_TRACE(program.name + ", input " + std::to_string(n));
      EXPECT_EQ(actual[n].cycles.count(), expected[n].cycles.count());
      EXPECT_EQ(actual[n].saturations, expected[n].saturations);
      const auto difference = std::ranges::mismatch(actual[n].output, expected[n].output).in1;
      EXPECT_EQ(difference - actual[n].output.begin(), program.output_bytes)
          << "is the first byte that differs";
    }
    return expected;
  }

  RtlMachine rtl;

 private:
  Simulator simulator_;
};

/// INKLING_GRIDS asks for a longer run.
int grid_count(int usual) {
  const char* text = std::getenv("INKLING_GRIDS");
  return text == nullptr ? usual : std::stoi(text);
}

void expect_lockstep(Model original, int grids) {
  const auto model = std::make_shared<const Model>(std::move(original));
  const std::vector<Query> queries = varied_queries(*model, grids);
  std::vector<Prediction> predictions(queries.size());
  Lockstep both(Driver(model, Offload::kModel).image());
  for (const Offload offload : {Offload::kModel, Offload::kAttention}) {
    Driver(model, offload).predict(both, BackendOptions{}.baud, queries, predictions);
  }
}

TEST(Lockstep, TheShippedModelInBothModes) { expect_lockstep(shipped_model(), grid_count(40)); }

TEST(Lockstep, RandomModelsInBothModes) {
  for (const Model& model : random_models()) {
    SCOPED_TRACE(describe(model));
    expect_lockstep(model, grid_count(150) / 50);
  }
}

// These reach what no compiled model does: saturation, every shift, and each mix of flags and waits.
TEST(Lockstep, RandomPrograms) {
  Random random(5);
  int saturations = 0;
  for (int round = 0; round < grid_count(200); ++round) {
    SCOPED_TRACE(round);
    const auto [image, program] = random_program(random);
    const Bytes input = to_bytes(extreme_words(random, kActivationWords));
    saturations += Lockstep(image).run(program, {&input, 1}).front().saturations;
  }
  EXPECT_GT(saturations, 0);
}

// The inspector shows the simulator's cells as the chip's.
TEST(Lockstep, EverySumAtEveryClock) {
  const auto image = std::make_shared<const Image>(compile(shipped_model()));
  const Bytes input = encode_query(varied_queries(shipped_model(), 5).back());
  Machine machine(image, naming_program(*image), input);
  RtlMachine rtl;
  rtl.load(image);
  std::int64_t equal = 0;
  rtl.on_cycle = [&] {
    for (int row = 0; row < kLanes; ++row) {
      for (int column = 0; column < kLanes; ++column) {
        if (!machine.matrix().step(kCellSumAge + row + column)) continue;
        equal += rtl.sum(row, column) == machine.matrix().array().sum[Array::index(row, column)] ? 1 : 0;
      }
    }
    machine.step();
  };
  rtl.run(naming_program(*image), {&input, 1});
  EXPECT_EQ(equal, kArrayCells * trace(image, naming_program(*image), input).account[Cause::kBusy]);
}

TEST(Rtl, PassesTheSelfTestAndReadsItsImageBack) {
  const auto image = std::make_shared<const Image>(compile(shipped_model()));
  RtlMachine rtl;
  rtl.load(image);
  EXPECT_NO_THROW(run_self_test(rtl, image));
  for (const Segment& segment : image->segments()) {
    EXPECT_TRUE(rtl.read(segment.address, static_cast<int>(segment.values.size())) == segment.values);
  }
}

TEST(Rtl, AResetInMidRunLeavesNothingBehind) {
  const auto image = std::make_shared<const Image>(compile(shipped_model()));
  Lockstep both(image);
  const Bytes input = self_test_input();
  Random random(6);
  for (int round = 0; round < 100; ++round) {
    both.rtl.interrupt(naming_program(*image), random.below(6000));
    both.run(self_test_program(*image), {&input, 1});
  }
}

}  // namespace
}  // namespace inkling::tpu
