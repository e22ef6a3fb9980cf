// The whole TPU, a clock at a time. firmware/rtl/tpu holds the same machine, file for file.
#pragma once

#include <memory>
#include <span>

#include "core/tpu/device.h"
#include "core/tpu/machine/matrix_unit.h"
#include "core/tpu/machine/vector_unit.h"

namespace inkling::tpu {

/// A value of about 10 KB: copy it to keep a cycle. Copies share the image.
class Machine {
 public:
  /// As it stands in the program's first cycle. Throws Error if the input is of another size than the
  /// program's.
  Machine(std::shared_ptr<const Image> image, const Program& program, std::span<const std::uint8_t> input);

  /// One clock. Does nothing once the program has halted.
  void step();
  /// Steps until it halts, or has counted that many cycles.
  void run(int until = INT32_MAX);

  bool busy() const { return busy_; }
  int cycles() const { return cycles_; }
  int saturations() const { return saturations_; }
  /// Once it has halted.
  Bytes output() const;
  Run result() const { return {output(), Cycles{cycles_}, saturations_}; }

  /// The address of the instruction that is being fetched, or waits to start.
  int pc() const { return pc_; }
  /// Those that have started, and whose last word is not yet written.
  int unfinished_matmuls() const { return unfinished_; }
  const Memory& memory() const { return memory_; }
  const MatrixUnit& matrix() const { return matrix_; }
  const VectorUnit& vector() const { return vector_; }

 private:
  void fetch(int address);
  bool may_start() const;
  void start();

  std::shared_ptr<const Image> image_;
  int output_bytes_;

  bool busy_ = true;
  int cycles_ = 0;
  int saturations_ = 0;
  int pc_ = 0;
  int fetch_wait_ = 0;
  Instruction next_;
  int unfinished_ = 0;

  Memory memory_;
  MatrixUnit matrix_;
  VectorUnit vector_;
};

}  // namespace inkling::tpu
