#include "app/cli/shared_options.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/teach.h"
#include "backends/registry.h"
#include "core/error.h"

namespace inkling::cli {

void SharedOptions::add_model(CLI::App& command) {
  command.add_option("--model", model, "A weights file, or 'taught' for the shipped model with your shapes");
}

void SharedOptions::add_model_and_backend(CLI::App& command) {
  const std::vector<std::string> offloads(kOffloadIds.begin(), kOffloadIds.end());
  add_model(command);
  add_backend(command, "What runs the network");
  command.add_option("--offload", offload, "How much of the network the TPU runs")
      ->check(CLI::IsMember(offloads));
}

void SharedOptions::add_device(CLI::App& command) {
  add_backend(command, "Which TPU runs it")->default_str(kSimulatorBackend);
}

CLI::Option* SharedOptions::add_backend(CLI::App& command, const std::string& help) {
  std::vector<std::string> backends;
  for (const BackendEntry& entry : registered_backends()) backends.emplace_back(entry.id);
  CLI::Option* option = command.add_option("--backend", backend, help)->check(CLI::IsMember(backends));
  command.add_option("--port", port,
                     "The board's serial port, or 'virtual'. Without it, Inkling looks for a board");
  command.add_option("--baud", baud, "The link's highest rate")->check(within(1'000'000, 12'000'000));
  return option;
}

bool SharedOptions::given(const std::string& name) const {
  const auto has_it = [&](const CLI::App* part) {
    const CLI::Option* option = part->get_option_no_throw(name);
    return option != nullptr && option->count() > 0;
  };
  return has_it(program) || std::ranges::any_of(program->get_subcommands(), has_it);
}

ModelBundle SharedOptions::load_bundle() const {
  if (model.empty()) return shipped_bundle();
  return model == "taught" ? taught_bundle() : inkling::load_bundle(model);
}

std::shared_ptr<const Model> SharedOptions::load_model() const {
  return std::make_shared<const Model>(load_bundle().model);
}

BackendOptions SharedOptions::backend_options(std::shared_ptr<const Model> loaded) const {
  BackendOptions options;
  options.model = std::move(loaded);
  options.offload = offload_named(offload).value_or(Offload::kModel);
  options.port = port;
  options.baud = baud;
  options.on_state = [](const BackendState& state) { spdlog::debug("{}", state.detail); };
  return options;
}

std::unique_ptr<Backend> SharedOptions::create_backend(std::shared_ptr<const Model> loaded) const {
  if (!port.empty() && backend != kBoardBackend) throw UsageError("--port needs --backend fpga");
  return inkling::create_backend(backend, backend_options(std::move(loaded)));
}

Label shape_option(const Model& model, const std::string& shape) {
  if (const auto label = model.label_of(shape)) return *label;
  throw Error("the model knows no shape '" + shape + "'; `inkling-cli info` lists its shapes");
}

}  // namespace inkling::cli
