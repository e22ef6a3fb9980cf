// The options with which `simulate` estimates another TPU, and does not trace ours.
#pragma once

#include <vector>

#include "app/cli/shared_options.h"
#include "app/state/what_if/scenario.h"

namespace inkling::cli {

class WhatIf {
 public:
  /// The command has its FILE already.
  void add_options(CLI::App& command);
  /// Whether any of them was given.
  bool wanted() const;
  /// Throws Error.
  void print(const SharedOptions& shared, const Model& model, const Grid& ink, bool json) const;

 private:
  /// The preset, but for the options that were given.
  what_if::Scenario scenario(const SharedOptions& shared) const;

  std::vector<const CLI::Option*> options_;
  std::string preset_ = "ours";
  estimate::Design given_;  ///< Only what was given counts.
  std::string dataflow_;
  int memory_width_ = 0;
  std::string gemm_;
  std::vector<int> product_;
  std::string sweep_;
};

}  // namespace inkling::cli
