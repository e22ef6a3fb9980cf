#include <spdlog/fmt/fmt.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "core/model/instruction_set.h"
#include "core/shapes/sampler.h"

namespace inkling::cli {
namespace {

void info(bool as_json, const Model& model) {
  std::vector<std::string> labels = model.labels();
  std::erase(labels, kUnnamedLabel);
  Json facts{{"layers", model.config().layers},
             {"heads", model.config().heads},
             {"width", kWidth},
             {"hidden", model.config().hidden},
             {"parameters", model.weights().size()},
             {"macs", model.macs()},
             {"simd", to_string(chosen_instruction_set())}};
  if (as_json) {
    facts["labels"] = labels;
    std::cout << facts << '\n';
    return;
  }
  for (const auto& [key, value] : facts.items()) {
    std::cout << fmt::format("{:<12}{}\n", key, value.is_string() ? value.get<std::string>() : value.dump());
  }
  std::cout << fmt::format("{:<12}{}: {}\n", "labels", labels.size(), fmt::join(labels, ", "));
}

}  // namespace

void add_info(CLI::App& app, SharedOptions& shared) {
  const auto as_json = std::make_shared<bool>();
  CLI::App& command = *app.add_subcommand("info", "Describe the model");
  command.add_flag("--json", *as_json, "Print one JSON object");
  shared.add_model_and_backend(command);
  command.callback([as_json, &shared] { info(*as_json, *shared.load_model()); });
}

}  // namespace inkling::cli
