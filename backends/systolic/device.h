// A TPU that holds an image and runs its programs: the simulator, or a board.
#pragma once

#include <span>
#include <vector>

#include "backends/backend.h"
#include "core/tpu/image.h"

namespace inkling::tpu {

/// What one run of a program gave.
struct Run {
  Bytes output;
  Cycles cycles{};
  int saturations = 0;  ///< The chip stops counting at 65,535.

  friend bool operator==(const Run&, const Run&) = default;
};

class Device {
 public:
  virtual ~Device() = default;

  /// One run for each input, in order. Throws Error.
  virtual std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) = 0;
};

}  // namespace inkling::tpu
