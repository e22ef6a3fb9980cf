#pragma once

#include "app/cli/shared_options.h"
#include "core/tpu/simulator.h"

namespace inkling::cli {

/// The TPU that --backend names, which is the simulator unless it is given.
class ChosenDevice {
 public:
  /// Throws Error.
  explicit ChosenDevice(const SharedOptions& shared);

  tpu::Device& device() { return backend_ ? *backend_->device() : simulator_; }
  bool is_simulator() const { return !backend_; }
  /// Such as "the simulator" or "Basys 3 on /dev/ttyUSB1 at 12 Mbaud", once it has run something.
  std::string name() const { return backend_ ? backend_->state().detail : "the simulator"; }

 private:
  std::unique_ptr<Backend> backend_;
  tpu::Simulator simulator_{nullptr};
};

}  // namespace inkling::cli
