#include "backends/registry.h"

#include <array>

#include "backends/cpu/cpu_backend.h"
#include "backends/serial/fpga_backend.h"
#include "backends/systolic/simulator.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr std::array kBackends{
    BackendEntry{kCpuBackend, "CPU", "The float model on this computer's processor", create_cpu_backend},
    BackendEntry{kSimulatorBackend, "TPU simulator", "The fixed-point TPU, simulated clock by clock",
                 tpu::create_simulator_backend},
    BackendEntry{kBoardBackend, "FPGA", "The same TPU on a board, or on the virtual one, over a serial link",
                 serial::create_fpga_backend},
};

}  // namespace

std::span<const BackendEntry> registered_backends() { return kBackends; }

std::unique_ptr<Backend> create_backend(std::string_view id, const BackendOptions& options) {
  std::string known;
  for (const BackendEntry& entry : kBackends) {
    if (entry.id == id) return entry.create(options);
    known += (known.empty() ? "" : ", ") + std::string(entry.id);
  }
  throw Error("there is no backend '" + std::string(id) + "'; choose from " + known);
}

}  // namespace inkling
