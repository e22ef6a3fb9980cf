#include "core/tpu/isa.h"

#include <type_traits>

#include "core/error.h"

namespace inkling::tpu {
namespace {

constexpr int kLongestRow = (1 << kRowBits) - 1;
static_assert(kLanes == 8 && kLongestRow == 127, "The rules below give these numbers in words");

void check(const Instruction& instruction) {
  const auto require = [](bool holds, const std::string& rule) {
    if (!holds) throw Error("The TPU cannot run this instruction: " + rule);
  };
  if (instruction.opcode == Opcode::kHalt) return;
  require(instruction.count > 0 && instruction.length > 0, "it has nothing to do");
  if (instruction.narrow) {
    require(instruction.opcode == Opcode::kMatmul || instruction.opcode == Opcode::kAdd,
            "only matmul and add read 8-bit operands");
    require(instruction.source != Source::kActivations, "8-bit operands lie in the weights");
  }
  if (instruction.opcode == Opcode::kMatmul) {
    require(instruction.length >= kLanes, "a tile takes 8 cycles to drain, so it needs 8 steps or more");
    require(instruction.source != Source::kHint, "only the vector unit reads hints");
  } else {
    require(instruction.length <= kLongestRow, "a row has at most 127 words");
    require(instruction.opcode != Opcode::kNorm || instruction.source == Source::kWeights,
            "norm's gains and biases lie in the weights");
  }
}

}  // namespace

Word encode(const Instruction& instruction) {
  check(instruction);
  Word word{};
  int bit = 0;
  for_each_field(instruction, [&](const std::string& name, int bits, auto field) {
    const int value = static_cast<int>(field);
    if (value < 0 || value >= 1 << bits) {
      throw Error("The TPU cannot run this instruction: its " + name + " of " + std::to_string(value) +
                  " does not fit " + std::to_string(bits) + " bits");
    }
    for (int n = 0; n < bits; ++n, ++bit) word[bit / kValueBits] |= (value >> n & 1) << bit % kValueBits;
  });
  return word;
}

Instruction decode(const Word& word) {
  Instruction instruction;
  int bit = 0;
  for_each_field(instruction, [&](const char* /*name*/, int bits, auto& field) {
    int value = 0;
    for (int n = 0; n < bits; ++n, ++bit) value |= (word[bit / kValueBits] >> bit % kValueBits & 1) << n;
    field = static_cast<std::remove_reference_t<decltype(field)>>(value);
  });
  if (instruction.opcode > Opcode::kNorm) instruction.opcode = Opcode::kHalt;
  return instruction;
}

}  // namespace inkling::tpu
