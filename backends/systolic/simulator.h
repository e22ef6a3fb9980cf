// The simulated TPU, as a device and as a backend.
#pragma once

#include <memory>

#include "backends/systolic/device.h"

namespace inkling::tpu {

class Simulator : public Device {
 public:
  explicit Simulator(std::shared_ptr<const Image> image) : image_(std::move(image)) {}

  std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) override;

 private:
  std::shared_ptr<const Image> image_;
};

/// Throws Error if the model does not fit.
std::unique_ptr<Backend> create_simulator_backend(const BackendOptions& options);

/// For a message. The two runs must differ.
std::string first_difference(const Run& board, const Run& simulator);

}  // namespace inkling::tpu
