// The commands of inkling-cli. Each function adds a CLI11 subcommand, whose callback owns the values of its
// options, prints results to stdout, logs with spdlog, and throws Error. CLI11 is slow to compile, so only
// the files that declare options include this one.
#pragma once

#include <spdlog/fmt/fmt.h>

#include <CLI/CLI.hpp>

#include "app/cli/shared_options.h"

namespace inkling::cli {

void add_predict(CLI::App& app, SharedOptions& shared);
void add_fit_scorer(CLI::App& app, SharedOptions& shared);
void add_convert(CLI::App& app);
void add_info(CLI::App& app, SharedOptions& shared);
void add_bench(CLI::App& app, SharedOptions& shared);
void add_simulate(CLI::App& app, SharedOptions& shared);
void add_run(CLI::App& app, SharedOptions& shared);
void add_matmul(CLI::App& app, SharedOptions& shared);
void add_train(CLI::App& app, SharedOptions& shared);
void add_lessons(CLI::App& app);
void add_board(CLI::App& app);
void add_verify(CLI::App& app, SharedOptions& shared);
void add_firmware(CLI::App& app, SharedOptions& shared);
void add_image(CLI::App& app, SharedOptions& shared);

/// Unlike CLI::Range, it refuses NaN.
inline CLI::Validator within(double least, double most) {
  const auto complaint = [=](const std::string& text) {
    const double value = std::strtod(text.c_str(), nullptr);
    return value >= least && value <= most ? std::string()
                                           : fmt::format("{} is not from {} to {}", text, least, most);
  };
  return {complaint, ""};
}

}  // namespace inkling::cli
