// The simulated TPU, as a device.
#pragma once

#include <memory>

#include "core/tpu/device.h"

namespace inkling::tpu {

class Simulator : public Device {
 public:
  explicit Simulator(std::shared_ptr<const Image> image) : image_(std::move(image)) {}

  void load(std::shared_ptr<const Image> image) override { image_ = std::move(image); }
  std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) override;

 private:
  std::shared_ptr<const Image> image_;
};

}  // namespace inkling::tpu
