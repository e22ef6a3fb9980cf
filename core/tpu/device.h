// A TPU that holds an image and runs its programs: the simulator, or a board.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/tpu/cycles.h"
#include "core/tpu/image.h"

namespace inkling::tpu {

/// What one run of a program gave.
struct Run {
  Bytes output;
  Cycles cycles{};
  int saturations = 0;  ///< The chip stops counting at kMostSaturations.

  friend bool operator==(const Run&, const Run&) = default;
};

/// For a message. The two runs must differ.
std::string first_difference(const Run& board, const Run& simulator);

/// The share of the array's multiplications, in that many cycles, that `macs` useful ones make up.
double utilisation(std::int64_t macs, Cycles cycles);

class Device {
 public:
  virtual ~Device() = default;

  /// The runs that follow are of this image's programs. Throws Error.
  virtual void load(std::shared_ptr<const Image> image) = 0;

  /// One run for each input, in order. Throws Error.
  virtual std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) = 0;
};

}  // namespace inkling::tpu
