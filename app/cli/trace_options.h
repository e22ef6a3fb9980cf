#pragma once

#include "app/cli/commands.h"
#include "app/cli/run_report.h"

namespace inkling::cli {

inline void add_trace_options(CLI::App& command, TraceFiles& files) {
  command.add_option("--trace", files.csv, "Save the run as CSV, a row a cycle");
  CLI::Option* vcd = command.add_option("--vcd", files.vcd, "Save the 64 cells' registers as a waveform");
  command.add_option("--cycles", files.cycles, "The waveform's first and last cycle, as in 100:200")
      ->delimiter(':')
      ->default_str("")
      ->needs(vcd);
  command.add_option("--program", files.program, "Whose run to save, if there are several");
}

}  // namespace inkling::cli
