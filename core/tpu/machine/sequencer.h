// Fetches instructions in order, and hands each to its unit once what it waits for is done. It checks no
// addresses: the assembler has written each instruction's waits into it.
#pragma once

#include <span>

#include "core/tpu/isa.h"
#include "core/tpu/machine/timing.h"

namespace inkling::tpu {

/// Why the next instruction does not start at this clock.
enum class Wait : std::uint8_t {
  kNone,     ///< It does.
  kFetch,    ///< Its word is on its way from memory.
  kMatmuls,  ///< More earlier matmuls are unfinished than its `overlap` allows.
  kVector,   ///< The vector unit is at work.
  kFeeder,   ///< The feeder is reading an earlier matmul's operands.
};

class Sequencer {
 public:
  Sequencer(std::span<const Word> code, int entry) : code_(code) { fetch(entry); }

  bool busy() const { return busy_; }
  int cycles() const { return cycles_; }
  /// The instruction that is being fetched or waits to start, and its address. At the end, the halt.
  const Instruction& instruction() const { return instruction_; }
  int pc() const { return pc_; }
  /// The matmuls that have started, and whose last word is not yet written.
  int unfinished() const { return unfinished_; }

  Wait wait(bool matrix_ready, bool vector_busy) const {
    if (fetching_ > 0) return Wait::kFetch;
    const bool matmul = instruction_.opcode == Opcode::kMatmul;
    if (unfinished_ > (instruction_.opcode == Opcode::kHalt ? 0 : instruction_.overlap))
      return Wait::kMatmuls;
    if (vector_busy && !(matmul && instruction_.beside_vector)) return Wait::kVector;
    return matmul && !matrix_ready ? Wait::kFeeder : Wait::kNone;
  }

  void clock(bool starts, bool matrix_finishing) {
    ++cycles_;
    if (fetching_ > 0) --fetching_;
    if (matrix_finishing) --unfinished_;
    if (starts) advance();
  }

 private:
  void advance();
  void fetch(int address);

  std::span<const Word> code_;
  bool busy_ = true;
  int cycles_ = 0;
  int pc_ = 0;
  int fetching_ = 0;  // Clocks until the word arrives.
  Instruction instruction_;
  int unfinished_ = 0;
};

}  // namespace inkling::tpu
