#include "app/cli/chosen_device.h"

#include "backends/registry.h"

namespace inkling::cli {

ChosenDevice::ChosenDevice(const SharedOptions& shared) {
  const bool simulated = !shared.given("--backend") || shared.backend == kSimulatorBackend;
  if (simulated && shared.port.empty()) return;
  backend_ = shared.create_backend(shared.load_model());
  if (!backend_->device())
    throw UsageError("--backend " + shared.backend + " is no TPU; choose simulator or fpga");
}

}  // namespace inkling::cli
