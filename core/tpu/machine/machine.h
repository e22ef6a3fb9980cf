// The whole TPU, a clock at a time: a sequencer, a matrix unit, a vector unit and their memories. It is
// tpu.sv, and the files beside this one are the modules of the same names in firmware/rtl/tpu.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/tpu/device.h"
#include "core/tpu/machine/matrix_unit.h"
#include "core/tpu/machine/sequencer.h"
#include "core/tpu/machine/vector_unit.h"

namespace inkling::tpu {

/// A value of about 13 KB: copy it to keep a cycle. Copies share the image.
class Machine {
 public:
  /// As it stands in the program's first cycle. Throws Error if the input is of another size than the
  /// program's.
  Machine(std::shared_ptr<const Image> image, const Program& program, std::span<const std::uint8_t> input);

  /// One clock. Does nothing once the program has halted.
  void step();
  /// Steps until it halts, or has counted that many cycles.
  void run(int until = INT32_MAX);

  bool busy() const { return sequencer_.busy(); }
  int cycles() const { return sequencer_.cycles(); }
  int saturations() const { return saturations_; }
  /// Once it has halted.
  Bytes output() const;
  Run result() const { return {output(), Cycles{cycles()}, saturations_}; }

  /// The address of the instruction that is being fetched, or waits to start.
  int pc() const { return sequencer_.pc(); }
  /// What that instruction waits for in this cycle.
  Wait wait() const { return sequencer_.wait(matrix_.ready(), vector_.busy()); }

  /// What the units ask of the memories in this cycle. Its reads do not see its write.
  std::optional<Reads> matrix_reads() const { return matrix_.reads(); }
  std::optional<Reads> vector_reads() const { return vector_.reads(memory_, port_taken()); }
  std::optional<Write> write() const {
    if (matrix_.writes_in(0)) return matrix_.write();
    return vector_.writing() ? std::optional(vector_.write()) : std::nullopt;
  }

  const Memory& memory() const { return memory_; }
  const Sequencer& sequencer() const { return sequencer_; }
  const MatrixUnit& matrix() const { return matrix_; }
  const VectorUnit& vector() const { return vector_; }

 private:
  bool port_taken() const { return matrix_.writes_in(kVectorWriteAge); }

  std::shared_ptr<const Image> image_;
  int output_bytes_;
  int saturations_ = 0;

  Memory memory_;
  Sequencer sequencer_;
  MatrixUnit matrix_;
  VectorUnit vector_;
};

}  // namespace inkling::tpu
