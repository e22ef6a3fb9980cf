#include "backends/serial/verify.h"

#include <spdlog/spdlog.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/cli/shared_options.h"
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
  serial::Connection board(ports, std::make_shared<tpu::Image>(tpu::compile(*options.model)), options.baud,
                           options.on_state);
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

Command verify_command() {
  const auto trial = std::make_shared<VerifyOptions>();
  return {.name = "verify",
          .summary = "Compare a board with the simulator, and report the first difference",
          .shared = Shared::kModelAndBackend,
          .options = {{.names = "--grids",
                       .help = "How many extreme, random and partly drawn grids to try",
                       .value = &trial->grids,
                       .range = {{1, 1'000'000}}},
                      {"--seed", "Chooses the grids", &trial->seed}},
          .run = [trial](const SharedOptions& shared) {
            verify(*trial, shared.backend_options(shared.load_model()));
          }};
}

}  // namespace inkling::cli
