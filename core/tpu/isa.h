// The TPU's instructions and memories. firmware/rtl/tpu/isa_pkg.sv is generated from this file.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/tpu/number.h"

namespace inkling::tpu {

/// Raise it when instructions, memories, tables or timing change: a host refuses a board that has another.
inline constexpr int kMachineVersion = 2;

// Sizes, in words of eight values.
inline constexpr int kWeightWords = 8192;
inline constexpr int kActivationWords = 512;
inline constexpr int kProgramWords = 512;

// The widths of an instruction's fields.
inline constexpr int kAddressBits = std::countr_zero(unsigned{kActivationWords});
inline constexpr int kWeightAddressBits = std::countr_zero(unsigned{kWeightWords});
inline constexpr int kOverlapBits = 3;
inline constexpr int kLengthBits = 9;
inline constexpr int kCountBits = 6;
inline constexpr int kLeftShiftBits = 4;
inline constexpr int kShiftBits = 5;
inline constexpr int kEpsilonBits = 16;
/// The vector unit counts a row's words in this many bits, and its total of squares then fits an accumulator.
inline constexpr int kRowBits = 7;

static_assert(kActivationWords == 1 << kAddressBits && kWeightWords == 1 << kWeightAddressBits,
              "Addresses wrap at the end of a memory");
static_assert(kProgramWords == kActivationWords, "The RTL has one type of address for both");
static_assert(2 * (kValueBits - 1) + kLengthBits < kSumBits && 2 * kValueBits + kRowBits < kSumBits);

/// A program finds its input from activation word 0 on, and zeros after it. It leaves its output from this
/// word on.
inline constexpr int kOutputWord = 384;
/// The value of the input that Source::kHint adds to its address: 8 * word + lane.
inline constexpr int kHintValue = 32;

// The host's view: an address for each 16-bit value.
inline constexpr std::uint32_t kWeightAddress = 0x00000;
inline constexpr std::uint32_t kProgramAddress = 0x20000;
inline constexpr std::uint32_t kInputAddress = 0x30000;
inline constexpr std::uint32_t kOutputAddress = 0x38000;

/// A run counts the values that it had to clamp, up to this many.
inline constexpr int kMostSaturations = UINT16_MAX;

enum class Opcode : std::uint8_t { kHalt, kMatmul, kAdd, kUnpack, kSoftmax, kNorm };
inline constexpr std::array<std::string_view, 6> kOpcodeNames{"halt",   "matmul",  "add",
                                                              "unpack", "softmax", "norm"};

/// Where the operand `w` lies. With kHint, one lane of the weights is copied to all eight.
enum class Source : std::uint8_t { kActivations, kWeights, kHint };
inline constexpr std::array<std::string_view, 3> kSourceNames{"activations", "weights", "hint"};

/// Norm's result is (normalised * gain >> kGainShift) + bias.
inline constexpr int kGainShift = 14;

/// The most that `overlap` can say. So many matmuls are never unfinished at once.
inline constexpr int kAnyOverlap = (1 << kOverlapBits) - 1;

/// docs/tpu.md says what each opcode makes of these. All zeros is a halt that waits for everything.
struct Instruction {
  Opcode opcode = Opcode::kHalt;
  int overlap = 0;             ///< It may start while this many earlier matmuls are unfinished,
  bool beside_vector = false;  ///< and while the vector unit is at work.

  int x = 0;  ///< The first operand, in the activations.
  Source source = Source::kActivations;
  int w = 0;    ///< The second operand.
  int out = 0;  ///< The result, in the activations.

  int length = 0;    ///< Steps in a tile, or words in a row.
  int count = 1;     ///< Tiles, or rows.
  int w_step = 0;    ///< From one tile's `w` to the next one's.
  int out_step = 0;  ///< Likewise for `out`.

  int x_shift = 0;  ///< Left shifts that bring operands to a common format.
  int w_shift = 0;
  int shift = 0;    ///< The rounding right shift that brings sums to the result's format.
  int epsilon = 0;  ///< What norm adds to a sum of squares.

  bool bias = false;   ///< Each tile's first step multiplies `w` by 2^x_shift, and reads no `x`.
  bool swap = false;   ///< `w` enters from the left and `x` from the top, which transposes the result.
  bool fold = false;   ///< A tile's eight columns are added into one word.
  bool relu = false;   ///< Negative results become zero.
  bool bytes = false;  ///< A matmul clamps to 8 bits; a halt shows the host two such values an address.
  bool narrow =
      false;  ///< `w` has 8 bits: a word holds two steps, the first in its low bytes. A bias has 16.

  friend bool operator==(const Instruction&, const Instruction&) = default;
};

/// Calls visit(name, bits, field) for each field, from the lowest bit of the instruction's word up.
template <typename AnyInstruction, typename Visit>
constexpr void for_each_field(AnyInstruction& instruction, Visit visit) {
  visit("opcode", 3, instruction.opcode);
  visit("overlap", kOverlapBits, instruction.overlap);
  visit("beside_vector", 1, instruction.beside_vector);
  visit("x", kAddressBits, instruction.x);
  visit("source", 2, instruction.source);
  visit("w", kWeightAddressBits, instruction.w);
  visit("out", kAddressBits, instruction.out);
  visit("length", kLengthBits, instruction.length);
  visit("count", kCountBits, instruction.count);
  visit("w_step", kLengthBits, instruction.w_step);
  visit("out_step", 5, instruction.out_step);
  visit("x_shift", kLeftShiftBits, instruction.x_shift);
  visit("w_shift", kLeftShiftBits, instruction.w_shift);
  visit("shift", kShiftBits, instruction.shift);
  visit("epsilon", kEpsilonBits, instruction.epsilon);
  visit("bias", 1, instruction.bias);
  visit("swap", 1, instruction.swap);
  visit("fold", 1, instruction.fold);
  visit("relu", 1, instruction.relu);
  visit("bytes", 1, instruction.bytes);
  visit("narrow", 1, instruction.narrow);
}

/// The bits of a word that the fields take.
inline constexpr int kInstructionBits = [] {
  const Instruction instruction;
  int total = 0;
  for_each_field(instruction, [&](const char* /*name*/, int bits, auto /*field*/) { total += bits; });
  return total;
}();
static_assert(kInstructionBits < kLanes * kValueBits, "An instruction is one word");

/// The words of `w` that a tile, or a row, reads.
constexpr int w_words(const Instruction& instruction) {
  if (!instruction.narrow) return instruction.length;
  const int bias = instruction.opcode == Opcode::kMatmul && instruction.bias ? 1 : 0;
  return bias + (instruction.length - bias + 1) / 2;
}

/// Throws Error for a field that does not fit, or an instruction that the machine cannot run.
Word encode(const Instruction& instruction);
Instruction decode(const Word& word);

}  // namespace inkling::tpu
