#include "app/cli/shared_options.h"

#include <spdlog/spdlog.h>

#include "app/state/lessons/lesson_store.h"
#include "app/state/storage/settings.h"
#include "backends/registry.h"
#include "core/error.h"

namespace inkling::cli {

std::vector<Option> SharedOptions::options(Shared which) {
  if (which == Shared::kNone) return {};
  const Option model_option{"--model", "A weights file, or 'taught' for the shipped model with your shapes",
                            &model};
  if (which == Shared::kModel) return {model_option};

  std::vector<std::string> backends;
  for (const BackendEntry& entry : registered_backends()) backends.emplace_back(entry.id);
  return {
      model_option,
      {.names = "--backend", .help = "What runs the network", .value = &backend, .choices = backends},
      {"--port", "The board's serial port, or 'virtual'. Without it, Inkling looks for a board", &port},
      {.names = "--offload",
       .help = "How much of the network the TPU runs",
       .value = &offload,
       .choices = {kOffloadIds.begin(), kOffloadIds.end()}},
      {.names = "--baud",
       .help = "The link's highest rate",
       .value = &baud,
       .range = {{1'000'000, 12'000'000}}},
  };
}

Repertoire SharedOptions::load_repertoire() const {
  if (model.empty()) return shipped_repertoire();
  if (model != "taught") return inkling::load_repertoire(model);
  const LessonStore::Contents contents = LessonStore(Places::standard().data_folder).read();
  for (const std::string& problem : contents.problems) spdlog::warn(problem);
  if (!contents.all_learnt())
    spdlog::warn("some of your shapes are not learnt; run `inkling-cli lessons --learn`");
  return contents.repertoire;
}

std::shared_ptr<const Model> SharedOptions::load_model() const {
  return std::make_shared<const Model>(load_repertoire().model);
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
