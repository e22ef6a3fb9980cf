#include "backends/registry.h"
#include "backends/systolic/simulator.h"

namespace inkling {

BackendEntry systolic_entry() {
  return {.id = kSimulatorBackend,
          .title = "TPU simulator",
          .summary = "The fixed-point TPU, simulated clock by clock",
          .create = tpu::create_simulator_backend,
          .noun = "the TPU",
          .arithmetic = Arithmetic::kTpu};
}

}  // namespace inkling
