#include "core/tpu/isa.h"

#include <sstream>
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

std::string counted(int count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string operand(std::string memory, int address, int shift, const char* offset = "") {
  memory += std::to_string(address) + offset;
  return shift == 0 ? memory : memory + "<<" + std::to_string(shift);
}

std::string operands(const Instruction& instruction) {
  const std::string x = operand("a", instruction.x, instruction.bias ? 0 : instruction.x_shift);
  const std::string w = operand(instruction.source == Source::kActivations ? "a" : "w", instruction.w,
                                instruction.w_shift, instruction.source == Source::kHint ? "+hint" : "");
  switch (instruction.opcode) {
    case Opcode::kMatmul:
      return instruction.swap ? w + " * " + x : x + " * " + w;
    case Opcode::kAdd:
      return x + " + " + w;
    case Opcode::kNorm:
      return x + ", " + w;
    default:
      return operand("a", instruction.x, instruction.x_shift);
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

std::string disassemble(const Instruction& instruction) {
  std::ostringstream text;
  text << kOpcodeNames[static_cast<int>(instruction.opcode)];
  if (instruction.opcode == Opcode::kHalt) return text.str() + (instruction.bytes ? " bytes" : "");

  const bool matmul = instruction.opcode == Opcode::kMatmul;
  text << " a" << instruction.out << " = " << operands(instruction) << ", "
       << counted(instruction.count, matmul ? "tile" : "row") << " of " << instruction.length;
  if (matmul && instruction.count > 1) text << " step " << instruction.w_step << "/" << instruction.out_step;
  if (instruction.shift > 0) text << " >>" << instruction.shift;
  if (instruction.epsilon > 0) text << " epsilon " << instruction.epsilon;
  if (instruction.bias) text << " bias<<" << instruction.x_shift;
  if (instruction.narrow) text << " narrow";
  if (instruction.fold) text << " fold";
  if (instruction.relu) text << " relu";
  if (instruction.bytes) text << " bytes";
  if (instruction.overlap != kAnyOverlap) text << " overlap " << instruction.overlap;
  if (matmul && !instruction.beside_vector) text << " after vector";
  return text.str();
}

}  // namespace inkling::tpu
