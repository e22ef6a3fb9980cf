// The simulated TPU, as a backend.
#pragma once

#include <memory>

#include "backends/backend.h"
#include "core/tpu/simulator.h"

namespace inkling::tpu {

/// Throws Error if the model does not fit.
std::unique_ptr<Backend> create_simulator_backend(const BackendOptions& options);

}  // namespace inkling::tpu
