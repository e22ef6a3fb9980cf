// The whole chip against the simulator, through its serial pins.
#include <gmock/gmock.h>

#include "backends/serial/connection.h"
#include "backends/serial/verify.h"
#include "tests/backends/serial/bench_board.h"
#include "tests/backends/serial/fixtures.h"

namespace inkling::serial {
namespace {

void expect_agreement(const std::shared_ptr<const Model>& model, Offload offload,
                      const std::vector<Grid>& grids) {
  const auto image = image_of(*model);
  BenchBoard board(image->segments());
  Connection connection(board, image, 12'000'000);
  Verifier verifier(connection, model, offload);
  for (const Grid& grid : grids) verifier.check(grid);
  EXPECT_EQ(verifier.runs(), std::ssize(grids) * (offload == Offload::kModel ? 4 : model->config().layers));
}

TEST(Agreement, ShippedModel) {
  expect_agreement(std::make_shared<Model>(shipped_model()), Offload::kModel,
                   trial_grids(part_or_whole(12, 1000), 1));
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

}  // namespace
}  // namespace inkling::serial
