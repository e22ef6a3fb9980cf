#include <spdlog/fmt/fmt.h>

#include <iostream>

#include "app/cli/trace_options.h"
#include "app/cli/what_if.h"
#include "app/state/files/import.h"
#include "backends/systolic/driver.h"
#include "core/error.h"
#include "core/tpu/text/disassembler.h"

namespace inkling::cli {
namespace {

using namespace tpu;

struct Arguments {
  std::string file;
  std::string shape;
  bool json = false;
  bool source = false;
  TraceFiles trace_files;
  WhatIf what_if;
};

Query read_query(const Arguments& arguments, const Model& model) {
  Query query;
  if (!arguments.file.empty()) query.ink = read_drawing(QString::fromStdString(arguments.file)).drawing.ink;
  if (!arguments.shape.empty()) query.hint = shape_option(model, arguments.shape);
  return query;
}

void simulate(const Arguments& arguments, const SharedOptions& shared) {
  const BackendOptions options = shared.backend_options(shared.load_model());
  const Query query = read_query(arguments, *options.model);
  if (arguments.what_if.wanted()) {
    if (arguments.source || arguments.trace_files.wanted())
      throw UsageError("an estimate runs no program, so it has no source, trace or waveform");
    return arguments.what_if.print(shared, *options.model, query.ink, arguments.json);
  }
  Driver driver(options.model, options.offload);
  if (arguments.source) {
    std::cout << disassemble(*driver.image());
    return;
  }
  Recorder recorder(driver.image());
  Prediction prediction;
  const Timing timing = driver.predict(recorder, {options.baud}, {&query, 1}, {&prediction, 1});
  const ChipTiming chip = timing.chip.value_or(ChipTiming{});
  arguments.trace_files.write(recorder.recordings());
  Account account;
  for (const Recording& run : recorder.recordings()) account += run.trace().account;

  if (!arguments.json) {
    for (const Recording& run : recorder.recordings()) print_listing(run);
    print_account(recorder.recordings());
    std::cout << fmt::format(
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
  for (const Recording& run : recorder.recordings()) result["programs"].push_back(to_json(run));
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
  CLI::Option* json = command.add_flag("--json", arguments->json, "Print one JSON object");
  command.add_flag("--source", arguments->source, "Print the model's whole image as a .tpu file")
      ->excludes(json);
  add_trace_options(command, arguments->trace_files);
  arguments->what_if.add_options(command);
  shared.add_model_and_backend(command);
  command.callback([arguments, &shared] { simulate(*arguments, shared); });
}

}  // namespace inkling::cli
