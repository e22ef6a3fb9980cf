#include <spdlog/fmt/fmt.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/cli/what_if.h"
#include "app/state/files/import.h"
#include "backends/systolic/driver.h"
#include "core/error.h"
#include "core/tpu/recording.h"

namespace inkling::cli {
namespace {

using namespace tpu;

struct Arguments {
  std::string file;
  std::string shape;
  bool json = false;
  WhatIf what_if;
};

Query read_query(const Arguments& arguments, const Model& model) {
  Query query;
  if (!arguments.file.empty()) query.ink = read_drawing(QString::fromStdString(arguments.file)).drawing.ink;
  if (!arguments.shape.empty()) query.hint = shape_option(model, arguments.shape);
  return query;
}

Json with_account(Json object, const Account& account) {
  object["cycles"] = account.total();
  for (std::size_t cause = 0; cause < kCauseNames.size(); ++cause) {
    object[std::string(kCauseNames[cause])] = account.cycles[cause];
  }
  return object;
}

Json to_json(const Program& program, const Trace& run) {
  Json result = with_account({{"name", program.name}, {"macs", program.macs}}, run.account);
  for (const TracedInstruction& line : run.instructions) {
    result["instructions"].push_back(with_account({{"address", line.address},
                                                   {"instruction", disassemble(line.instruction)},
                                                   {"note", line.note.text()},
                                                   {"start", line.first_cycle},
                                                   {"end", line.end_cycle}},
                                                  line.account));
  }
  return result;
}

void print(const Program& program, const Trace& run) {
  constexpr auto kRow = "{:>4}{:>7}{:>7}{:>7}{:>6}{:>6}  {:<43}{}\n";
  std::cout << "Program: " << program.name << '\n'
            << fmt::format(kRow, "pc", "start", "end", "busy", "fill", "stall", "computes", "instruction");
  for (const TracedInstruction& line : run.instructions) {
    const auto [busy, fill, stall] = line.account.cycles;
    std::cout << fmt::format(kRow, line.address, line.first_cycle, line.end_cycle, busy, fill, stall,
                             line.note.text(), disassemble(line.instruction));
  }
  std::cout << '\n';
}

void simulate(const Arguments& arguments, const SharedOptions& shared) {
  const BackendOptions options = shared.backend_options(shared.load_model());
  const Query query = read_query(arguments, *options.model);
  if (arguments.what_if.wanted())
    return arguments.what_if.print(shared, *options.model, query.ink, arguments.json);
  Driver driver(options.model, options.offload);
  Recorder recorder(driver.image());
  Prediction prediction;
  const Timing timing = driver.predict(recorder, {options.baud}, {&query, 1}, {&prediction, 1});
  const ChipTiming chip = timing.chip.value_or(ChipTiming{});
  Account account;
  for (const Recording& run : recorder.recordings()) account += run.trace().account;

  if (!arguments.json) {
    for (const Recording& run : recorder.recordings()) print(run.program(), run.trace());
    std::cout << fmt::format("{} cycles: {} busy, {} fill, {} stall\n", account.total(),
                             account[Cause::kBusy], account[Cause::kFill], account[Cause::kStall])
              << fmt::format("{} useful multiply-accumulates: {:.1f}% of what 64 cells could do\n", chip.macs,
                             100 * chip.utilisation())
              << fmt::format("{} saturations\n", chip.saturations)
              << fmt::format(
                     "Modelled: {:.1f} us on the chip at 100 MHz, {:.1f} us pin to pin at {:g} Mbaud\n",
                     Microseconds(chip.cycles).count(), chip.pin_to_pin().count(), chip.baud / 1e6);
    return;
  }

  const Program& attention = attention_program(*driver.image(), 0);
  Json result = with_account({{"offload", shared.offload}}, account);
  result.update(
      {{"macs", chip.macs},
       {"utilisation", chip.utilisation()},
       {"saturations", chip.saturations},
       {"attention_cycles", trace(driver.image(), attention, Bytes(attention.input_bytes)).account.total()},
       {"chip_us", Microseconds(chip.cycles).count()},
       {"pin_to_pin_us", chip.pin_to_pin().count()}});
  for (const Recording& run : recorder.recordings())
    result["programs"].push_back(to_json(run.program(), run.trace()));
  std::cout << result << '\n';
}

}  // namespace

void add_simulate(CLI::App& app, SharedOptions& shared) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand(
      "simulate", "Print the TPU's program for one pass, and where its cycles go, or estimate another TPU");
  command.add_option("FILE", arguments->file,
                     "A drawing. Cycles are the same for any, so it may be left out");
  command.add_option("--shape", arguments->shape, "Run the pass that is told to draw this shape");
  command.add_flag("--json", arguments->json, "Print one JSON object");
  arguments->what_if.add_options(command);
  shared.add_model_and_backend(command);
  command.callback([arguments, &shared] { simulate(*arguments, shared); });
}

}  // namespace inkling::cli
