#include <spdlog/spdlog.h>

#include <csignal>
#include <iostream>

#include "app/cli/commands.h"
#include "backends/serial/virtual/virtual_board.h"

namespace inkling::cli {
namespace {

void run_board(const std::string& vcd_path) {
  // Blocked before the board's thread starts, so that they come to sigwait() and the waves are closed
  // properly.
  sigset_t stops;
  sigemptyset(&stops);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&stops, signal);
  pthread_sigmask(SIG_BLOCK, &stops, nullptr);

  const serial::VirtualBoard board(vcd_path);
  std::cout << board.path() << '\n' << std::flush;
  spdlog::info("the virtual board is running: use --backend fpga --port {}, and stop it with Ctrl+C",
               board.path());
  int received = 0;
  sigwait(&stops, &received);
}

}  // namespace

void add_board(CLI::App& app) {
  const auto vcd_path = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("board", "Run the virtual board until stopped, and print its port");
  command.add_option("--vcd", *vcd_path, "Write the chip's signals to this file");
  command.callback([vcd_path] { run_board(*vcd_path); });
}

}  // namespace inkling::cli
