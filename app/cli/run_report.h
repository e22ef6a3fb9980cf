// What `run` and `simulate` print and save of a run on the TPU.
#pragma once

#include <span>
#include <string>

#include "app/cli/json.h"
#include "core/tpu/recording.h"

namespace inkling::cli {

/// The object, with the cycles and their causes added.
Json with_account(Json object, const tpu::Account& account);
Json to_json(const tpu::Recording& recording);

/// Each instruction, with its cycles.
void print_listing(const tpu::Recording& recording);

/// The totals of these runs.
void print_account(std::span<const tpu::Recording> recordings);

/// Where --trace and --vcd save a run, if anywhere.
struct TraceFiles {
  std::string csv;
  std::string vcd;
  std::pair<int, int> cycles{0, -1};  ///< The VCD's first and last, or -1 for the run's last.
  std::string program;

  bool wanted() const { return !csv.empty() || !vcd.empty(); }
  /// Throws Error.
  void write(std::span<const tpu::Recording> recordings) const;
};

}  // namespace inkling::cli
