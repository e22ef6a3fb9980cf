#include <iostream>

#include "app/cli/commands.h"
#include "app/state/firmware/kit.h"
#include "core/compiler/compiler.h"

namespace inkling::cli {

void add_firmware(CLI::App& app, SharedOptions& shared) {
  struct Arguments {
    std::string folder;
    std::string board = "basys3";
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand("firmware", "Write all that a board's bitstream is built from");
  command.add_option("DIR", arguments->folder, "A new or empty folder")->required();
  command.add_option("--board", arguments->board, "One of " + firmware::boards().join(", ").toStdString())
      ->capture_default_str();
  shared.add_model(command);
  command.callback([arguments, &shared] {
    firmware::write_kit(QString::fromStdString(arguments->folder), QString::fromStdString(arguments->board),
                        tpu::compile(*shared.load_model()));
    std::cout << "To build the bitstream, run this in " << arguments->folder << ":\n"
              << "  vivado -mode batch -source bitstream.tcl\n"
              << "Then, to load it onto the board:\n"
              << "  vivado -mode batch -source bitstream.tcl -tclargs program\n";
  });
}

}  // namespace inkling::cli
