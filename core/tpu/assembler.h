// Appends a program to an image, and works out what each instruction must wait for.
//
// The machine checks no addresses. It runs a matmul and a vector instruction side by side, and starts one
// matmul while others drain, as far as each instruction's `overlap` and `beside_vector` allow.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "core/tpu/image.h"

namespace inkling::tpu {

class Assembler {
 public:
  explicit Assembler(Image& image) : image_(image), entry_(static_cast<int>(image.code.size())) {}

  /// With its two waiting fields set as freely as is safe, were it to come next.
  Instruction with_safe_waits(Instruction instruction) const;

  /// These throw Error if the instruction cannot be encoded.
  void append(const Instruction& instruction, Note note = {}) {
    append_as_given(with_safe_waits(instruction), std::move(note));
  }
  void append_as_given(const Instruction& instruction, Note note = {});

  /// Appends the halt, and lists the program in the image.
  Program finish(std::string name, int input_bytes, int output_values, bool bytes, std::int64_t macs = 0);

 private:
  /// The activations that an instruction touches.
  struct Footprint {
    Footprint() = default;
    explicit Footprint(const Instruction& instruction);

    bool reads_from(const Footprint& earlier) const { return (reads & earlier.writes).any(); }
    bool clashes(const Footprint& other) const {
      return reads_from(other) || (writes & (other.reads | other.writes)).any();
    }

    std::bitset<kActivationWords> reads, writes;
  };

  Image& image_;
  int entry_;
  std::vector<Footprint> matmuls_;
  Footprint vector_;  // The latest. Those before it have finished, or it could not have started.
};

}  // namespace inkling::tpu
