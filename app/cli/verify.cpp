#include "backends/serial/verify.h"

#include <spdlog/spdlog.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "backends/serial/connection.h"
#include "backends/serial/system_ports.h"
#include "core/compiler/compiler.h"

namespace inkling::cli {
namespace {

struct VerifyOptions {
  int grids = 100;
  std::uint64_t seed = 1;
};

void verify(const VerifyOptions& trial, const BackendOptions& options) {
  serial::SystemPorts ports(options.port);
  serial::Connection board(ports, std::make_shared<tpu::Image>(tpu::compile(*options.model, options.offload)),
                           options.baud, options.on_state);
  board.connect();
  spdlog::info("{} has passed the self-test", board.state().detail);

  serial::Verifier verifier(board, options.model, options.offload);
  {
    ProgressBar progress(0, trial.grids);
    for (int done = 0; const Grid& grid : serial::trial_grids(trial.grids, trial.seed)) {
      verifier.check(grid);
      progress.show(++done, "no difference");
    }
  }
  std::cout << fmt::format("{} runs on {} grids agree with the simulator in every bit and cycle\n{}\n",
                           verifier.runs(), trial.grids, board.state().detail);
}

}  // namespace

void add_verify(CLI::App& app, SharedOptions& shared) {
  const auto trial = std::make_shared<VerifyOptions>();
  CLI::App& command =
      *app.add_subcommand("verify", "Compare a board with the simulator, and report the first difference");
  command.add_option("--grids", trial->grids, "How many extreme, random and partly drawn grids to try")
      ->check(within(1, 1'000'000));
  command.add_option("--seed", trial->seed, "Chooses the grids");
  shared.add_model_and_backend(command);
  command.callback([trial, &shared] { verify(*trial, shared.backend_options(shared.load_model())); });
}

}  // namespace inkling::cli
