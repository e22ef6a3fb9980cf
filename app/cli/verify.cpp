#include "backends/serial/verify.h"

#include <spdlog/spdlog.h>

#include <QSysInfo>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/state/session/text.h"
#include "backends/serial/connection.h"
#include "backends/serial/system_ports.h"
#include "core/compiler/compiler.h"

namespace inkling::cli {
namespace {

struct VerifyOptions {
  int grids = 100;
  std::uint64_t seed = 1;
};

/// What a user can paste into a bug. It grows step by step, so after a failure it shows how far things got.
class Report {
 public:
  void add(std::string_view what, const std::string& finding) {
    text_ += fmt::format("{:<15}{}\n", what, finding);
  }
  void print() const { std::cout << text_ << std::flush; }

 private:
  std::string text_;
};

void report_board(const serial::Connection& board, Report& report) {
  const serial::Identity& identity = board.identity();
  report.add("Board", board.state().detail);
  report.add("Firmware", fmt::format("{} MHz, up to {}", identity.megahertz, text::baud(identity.top_baud)));
  report.add("Self-test", "passed");
}

void report_wire(const serial::WireHealth& health, Report& report) {
  report.add("Latency timer",
             health.latency_timer ? fmt::format("{} ms", health.latency_timer->count()) : "none found");
  report.add("Round trip", text::duration(health.round_trip) + " measured, for a greeting");
  report.add("Rate", fmt::format("{} at the end; {} exchanges failed and were repeated",
                                 text::baud(health.baud), health.failures));
}

std::int64_t compare(serial::Connection& board, const VerifyOptions& trial, const BackendOptions& options) {
  serial::Verifier verifier(board, options.model, options.offload);
  ProgressBar progress(0, trial.grids);
  for (int done = 0; const Grid& grid : serial::trial_grids(trial.grids, trial.seed)) {
    verifier.check(grid);
    progress.show(++done, "no difference");
  }
  return verifier.runs();
}

void verify(const VerifyOptions& trial, const BackendOptions& options) {
  serial::SystemPorts ports(options.port);
  serial::Connection board(ports, std::make_shared<tpu::Image>(tpu::compile(*options.model, options.offload)),
                           options.baud, options.on_state);
  Report report;
  report.add("Inkling", fmt::format("{}, protocol version {}, TPU version {}", INKLING_VERSION,
                                    serial::kProtocolVersion, tpu::kMachineVersion));
  report.add("Computer",
             (QSysInfo::prettyProductName() + ", " + QSysInfo::currentCpuArchitecture()).toStdString());
  try {
    board.connect();
    report_board(board, report);
    const std::int64_t runs = compare(board, trial, options);
    report.add("Comparison",
               fmt::format("{} runs on {} grids agree with the simulator in every bit and cycle", runs,
                           trial.grids));
    report_wire(board.measure_wire(), report);
  } catch (const serial::NoPort&) {
    throw;  // There is no board to report on.
  } catch (const Error& error) {
    report.add("Failed", error.what());
    report.print();
    throw;
  }
  report.print();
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
