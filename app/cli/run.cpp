#include <spdlog/spdlog.h>

#include <QTextStream>
#include <iostream>

#include "app/cli/chosen_device.h"
#include "app/cli/trace_options.h"
#include "app/state/files/disk.h"
#include "core/tpu/matmul/matrix_csv.h"
#include "core/tpu/text/assembly.h"

namespace inkling::cli {
namespace {

using namespace tpu;

struct Arguments {
  std::string file;
  bool listing = false;
  bool json = false;
  TraceFiles trace_files;
};

Assembly assemble_file(const std::string& path) {
  try {
    return assemble(QTextStream(read_bytes(QString::fromStdString(path))).readAll().toStdString());
  } catch (const Error& error) {
    throw Error(path + ": " + error.what());
  }
}

void print(const NamedOutput& output) {
  std::size_t width = 0;
  for (const double value : output.values.values) width = std::max(width, shortest_text(value).size());
  std::cout << output.name << " =\n";
  for (int row = 0; row < output.values.rows; ++row) {
    for (int column = 0; column < output.values.columns; ++column)
      std::cout << fmt::format("  {:>{}}", shortest_text(output.values(row, column)), width);
    std::cout << '\n';
  }
  std::cout << '\n';
}

/// A float holds any 16-bit value exactly.
Json to_json(const DenseMatrix& matrix) {
  Json rows;
  for (int row = 0; row < matrix.rows; ++row) {
    for (int column = 0; column < matrix.columns; ++column) {
      const double value = matrix(row, column);
      rows[row][column] =
          value == std::floor(value) ? Json(std::lround(value)) : Json(static_cast<float>(value));
    }
  }
  return rows;
}

void run(const Arguments& arguments, const SharedOptions& shared) {
  const Assembly assembly = assemble_file(arguments.file);
  ChosenDevice chosen(shared);
  chosen.device().load(assembly.image);
  Recorder recorder(assembly.image);
  std::vector<Run> runs;
  for (std::size_t n = 0; n < assembly.data.size(); ++n) {
    const Program& program = assembly.image->programs[n];
    const std::span input(&assembly.data[n].input, 1);
    const Run& simulated = runs.emplace_back(recorder.run(program, input).front());
    if (chosen.is_simulator()) continue;
    if (const Run actual = chosen.device().run(program, input).front(); actual != simulated)
      throw Error("The board differs in the program " + program.name + ": " +
                  first_difference(actual, simulated));
  }
  arguments.trace_files.write(recorder.recordings());

  Json result{{"ran_on", chosen.name()}, {"warnings", Json::array()}};
  for (const Warning& warning : assembly.warnings) {
    spdlog::warn("{}", warning.text);
    result["warnings"].push_back(warning.text);
  }
  Account account;
  for (int n = 0; const Recording& recording : recorder.recordings()) {
    if (runs[n].saturations > 0)
      spdlog::warn("{} values of the program {} overflowed 16 bits, and were clamped", runs[n].saturations,
                   recording.name());
    account += recording.trace().account;
    Json program = cli::to_json(recording);
    program["saturations"] = runs[n].saturations;
    if (arguments.listing) print_listing(recording);
    for (const NamedOutput& output : read_outputs(assembly, n, runs[n].output)) {
      arguments.json ? void(program["outputs"][output.name] = to_json(output.values)) : print(output);
    }
    result["programs"].push_back(program);
    ++n;
  }
  if (arguments.json) {
    std::cout << with_account(result, account) << '\n';
    return;
  }
  print_account(recorder.recordings());
  if (!chosen.is_simulator())
    std::cout << chosen.name() << " gave the same bits and cycles as the simulator\n";
}

}  // namespace

void add_run(CLI::App& app, SharedOptions& shared) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command =
      *app.add_subcommand("run", "Assemble a TPU program, run it, and print its outputs and cycles");
  command.add_option("FILE", arguments->file, "The program, a .tpu file")->required();
  CLI::Option* json = command.add_flag("--json", arguments->json, "Print one JSON object");
  command.add_flag("--listing", arguments->listing, "Also print each instruction, with its waits and cycles")
      ->excludes(json);
  add_trace_options(command, arguments->trace_files);
  shared.add_device(command);
  command.callback([arguments, &shared] { run(*arguments, shared); });
}

}  // namespace inkling::cli
