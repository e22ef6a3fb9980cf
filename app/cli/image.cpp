#include <spdlog/fmt/fmt.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "core/compiler/compiler.h"
#include "core/compiler/layout.h"
#include "core/tpu/wire/protocol_constants.h"

namespace inkling::cli {
namespace {

/// docs/protocol.md describes the keys.
void print_image(const Model& model, Offload offload) {
  const tpu::Image image = tpu::compile(model, offload);
  Json json{{"protocol_version", serial::kProtocolVersion}, {"tpu_version", tpu::kMachineVersion}};
  for (const tpu::Program& program : image.programs) {
    json["programs"][program.name] = {{"entry", program.entry},
                                      {"input_bytes", program.input_bytes},
                                      {"output_bytes", program.output_bytes}};
  }
  for (Label label = 0; offload == Offload::kModel && label < std::ssize(model.labels()); ++label) {
    json["labels"].push_back({{"name", model.labels()[label]}, {"hint", tpu::hint_offset(label)}});
  }
  for (const auto& [address, values] : image.segments()) {
    tpu::Bytes bytes;
    for (const std::uint16_t value : values) tpu::append(bytes, value);
    json["segments"].push_back(
        {{"address", address}, {"bytes", fmt::format("{:02x}", fmt::join(bytes, ""))}});
  }
  std::cout << json << '\n';
}

}  // namespace

void add_image(CLI::App& app, SharedOptions& shared) {
  CLI::App& command =
      *app.add_subcommand("image", "Print the compiled model as JSON, for a host of your own");
  shared.add_model_and_backend(command);
  command.callback([&shared] {
    const BackendOptions options = shared.backend_options(shared.load_model());
    print_image(*options.model, options.offload);
  });
}

}  // namespace inkling::cli
