// The options with which `simulate` estimates another TPU, and does not trace ours.
#pragma once

#include <vector>

#include "app/cli/shared_options.h"
#include "core/tpu/estimate/design.h"

namespace inkling::cli {

class WhatIf {
 public:
  void add_options(CLI::App& command);
  /// Whether any of them was given.
  bool wanted() const;
  /// Throws Error.
  void print(const SharedOptions& shared, const Model& model, const Grid& ink, bool json) const;

 private:
  /// The preset, but for the options that were given.
  estimate::Design design(const SharedOptions& shared) const;

  std::vector<const CLI::Option*> options_;
  std::string preset_ = "ours";
  estimate::Design numbers_;
  std::string dataflow_ = "output";
  std::string double_buffering_ = "on";
  std::string zero_skipping_ = "off";
};

}  // namespace inkling::cli
