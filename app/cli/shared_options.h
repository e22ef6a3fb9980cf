// The options that choose a model and a backend.
#pragma once

#include <memory>
#include <string>

#include "app/cli/usage_error.h"
#include "backends/backend.h"
#include "core/teaching/model_bundle.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace inkling::cli {

struct SharedOptions {
  std::string model;  ///< A path, "taught", or empty for the shipped model.
  std::string backend = "cpu";
  std::string port;
  std::string offload = "model";
  int baud = BackendOptions{}.baud;
  const CLI::App* program = nullptr;  ///< The parser of the whole command line.

  void add_model(CLI::App& command);
  void add_model_and_backend(CLI::App& command);
  /// For a command that needs a TPU and no model.
  void add_device(CLI::App& command);
  /// Whether the option with this long name is on the command line, before the command or after it.
  bool given(const std::string& name) const;

  /// These throw Error. A backend's changes of state go to the log.
  ModelBundle load_bundle() const;
  std::shared_ptr<const Model> load_model() const;
  BackendOptions backend_options(std::shared_ptr<const Model> loaded) const;
  std::unique_ptr<Backend> create_backend(std::shared_ptr<const Model> loaded) const;

 private:
  CLI::Option* add_backend(CLI::App& command, const std::string& help);
};

/// The label that --shape names. Throws Error.
Label shape_option(const Model& model, const std::string& shape);

}  // namespace inkling::cli
