// The whole chip against the simulator, through its serial pins, and the time that a pass takes there.
#include <gmock/gmock.h>

#include <iostream>

#include "backends/serial/connection.h"
#include "backends/serial/verify.h"
#include "tests/backends/serial/bench_board.h"
#include "tests/backends/serial/fixtures.h"

namespace inkling::serial {
namespace {

using namespace std::chrono_literals;

void expect_agreement(const std::shared_ptr<const Model>& model, Offload offload,
                      const std::vector<Grid>& grids) {
  const auto image = image_of(*model);
  BenchBoard board(image->segments());
  Connection connection(board, image, 12'000'000);
  Verifier verifier(connection, model, offload);
  for (const Grid& grid : grids) verifier.check(grid);
  EXPECT_EQ(verifier.runs(), std::ssize(grids) * (offload == Offload::kModel ? 2 : model->config().layers));
}

TEST(Agreement, ShippedModel) {
  expect_agreement(std::make_shared<Model>(shipped_model()), Offload::kModel,
                   trial_grids(part_or_whole(24, 1000), 1));
}

TEST(Agreement, ShippedModelsAttention) {
  expect_agreement(std::make_shared<Model>(shipped_model()), Offload::kAttention,
                   trial_grids(part_or_whole(4, 1000), 2));
}

TEST(Agreement, RandomModels) {
  int seed = 0;
  for (const Config config : {Config{1, 1, 128}, Config{2, 2, 64}, Config{3, 4, 32}}) {
    const auto model = std::make_shared<Model>(scrambled_model(config, 9, ++seed));
    expect_agreement(model, Offload::kModel, trial_grids(part_or_whole(3, 30), seed));
    expect_agreement(model, Offload::kAttention, {trial_grids(2, seed).back()});
  }
}

TEST(Agreement, TheFirstDifferenceIsReported) {
  struct OffByOne : tpu::Simulator {
    using Simulator::Simulator;
    std::vector<tpu::Run> run(const tpu::Program& program, std::span<const Bytes> inputs) override {
      auto runs = Simulator::run(program, inputs);
      flaw(runs.front());
      return runs;
    }
    std::function<void(tpu::Run&)> flaw;
  };
  const auto model = small_model();
  OffByOne board(image_of(*model));
  Verifier verifier(board, model, Offload::kModel);

  board.flaw = [](tpu::Run& run) { ++run.output[7], ++run.output[9]; };
  EXPECT_THAT([&] { verifier.check({}); }, throws_with(to_hex({}) + ": output byte 7 is"));
  board.flaw = [](tpu::Run& run) { ++run.cycles; };
  EXPECT_THAT([&] { verifier.check({}); }, throws_with("the cycle count is"));
  board.flaw = [](tpu::Run& run) { ++run.saturations; };
  EXPECT_THAT([&] { verifier.check({}); }, throws_with("the saturation count is"));
}

/// One naming pass at 12 Mbaud, from the request's first bit to the end of the reply's last.
struct PinTime {
  Microseconds counted;
  Microseconds modelled;
};

PinTime time_at_the_pins(const std::shared_ptr<const Model>& model, Offload offload) {
  tpu::Driver driver(model, offload);
  BenchBoard board(driver.image()->segments());
  Connection connection(board, driver.image(), 12'000'000);
  connection.connect();
  board.wait(1ms);

  std::optional<Cycles> first;
  Cycles last{};
  board.probe = [&](bool rx, bool tx) {
    if (!rx && !first) first = board.now();
    if (!tx) last = board.now() + Cycles{1};
  };
  const Query query{trial_grids(3, 1).back(), std::nullopt};
  Prediction prediction;
  const Timing timing = driver.predict(connection, connection.baud(), {&query, 1}, {&prediction, 1});

  const Microseconds stop_bit = wire_time(1, connection.baud()) / kBitsPerByte;
  return {last - first.value_or(Cycles{}) + stop_bit, timing.chip.value_or(ChipTiming{}).pin_to_pin()};
}

TEST(Pins, ANamingPassTakesAtMost600Microseconds) {
  const Model shipped = shipped_model();
  for (const Model& model : {shipped, scrambled_model(shipped.config(), kMaxLabels)}) {
    const auto [counted, modelled] = time_at_the_pins(std::make_shared<Model>(model), Offload::kModel);
    std::cout << model.labels().size() << " labels: " << counted.count() << " us at the pins, modelled as "
              << modelled.count() << " us\n";
    EXPECT_LE(counted.count(), 600);
    EXPECT_NEAR(counted / modelled, 1, 0.01);
  }
}

TEST(Pins, AttentionTakesWhatItIsModelledTo) {
  const auto [counted, modelled] = time_at_the_pins(small_model(), Offload::kAttention);
  EXPECT_NEAR(counted / modelled, 1, 0.01);
}

}  // namespace
}  // namespace inkling::serial
