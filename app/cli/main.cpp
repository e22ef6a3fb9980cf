// inkling-cli: parses the command line and runs one command.
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <QCoreApplication>
#include <QLoggingCategory>
#include <clocale>
#include <iostream>

#include "app/cli/commands.h"
#include "core/error.h"

namespace inkling::cli {
namespace {

/// In the order of --help.
void add_commands(CLI::App& app, SharedOptions& shared) {
  add_predict(app, shared);
  add_convert(app);
  add_info(app, shared);
  add_bench(app, shared);
  add_simulate(app, shared);
  add_run(app, shared);
  add_matmul(app, shared);
  add_train(app, shared);
  add_fit_scorer(app, shared);
  add_lessons(app);
  add_board(app);
  add_verify(app, shared);
  add_firmware(app, shared);
  add_image(app, shared);
}

void add_verbose(CLI::App& command) {
  command.add_flag_callback(
      "-v,--verbose", [] { spdlog::set_level(spdlog::level::debug); }, "Log what is going on");
}

int run(int argc, char** argv) {
  CLI::App app("Completes 16x16 drawings with a small transformer, on the CPU or on a TPU.", "inkling-cli");
  app.set_version_flag("--version", "inkling-cli " INKLING_VERSION);
  app.require_subcommand(0, 1);
  app.option_defaults()->always_capture_default();

  SharedOptions shared;
  shared.program = &app;
  shared.add_model_and_backend(app);
  add_verbose(app);
  add_commands(app, shared);
  for (CLI::App* command : app.get_subcommands({})) add_verbose(*command);

  try {
    app.parse(argc, argv);                 // Runs the command's callback.
  } catch (const CLI::Success& request) {  // For help or the version.
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + " (see --help)");
  }
  if (app.get_subcommands().empty()) throw UsageError("name a command (see --help)");
  if (!std::cout.flush() || std::fflush(stdout) != 0) throw Error("cannot write to standard output");
  return 0;
}

}  // namespace
}  // namespace inkling::cli

int main(int argc, char** argv) {
  try {
    int qt_argc = 1;  // Qt's own options are not ours.
    const QCoreApplication application(qt_argc, argv);
    std::setlocale(LC_NUMERIC, "C");  // Qt has just set the user's locale, which may have a decimal comma.
    QLoggingCategory::setFilterRules("qt.gui.imageio.warning=false");  // Our own message says as much.
    spdlog::set_default_logger(spdlog::stderr_logger_mt("inkling-cli"));
    spdlog::set_pattern("%n: %v");
    return inkling::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "inkling-cli: " << error.what() << '\n';
    return dynamic_cast<const inkling::cli::UsageError*>(&error) != nullptr ? 2 : 1;
  }
}
