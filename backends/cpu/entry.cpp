#include "backends/cpu/cpu_backend.h"
#include "backends/registry.h"

namespace inkling {

BackendEntry cpu_entry() {
  return {.id = kCpuBackend,
          .title = "CPU",
          .summary = "The float model on this computer's processor",
          .create = create_cpu_backend,
          .noun = "the CPU",
          .arithmetic = Arithmetic::kFloat};
}

}  // namespace inkling
