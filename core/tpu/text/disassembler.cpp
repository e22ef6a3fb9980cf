#include "core/tpu/text/disassembler.h"

#include "core/tpu/assembler.h"
#include "core/tpu/text/statement.h"

namespace inkling::tpu {
namespace {

/// Names the fields that the assembler would not arrive at unaided. It would take its waits from `waits`.
std::string line_of(const Instruction& instruction, const Instruction& waits) {
  std::string line(kOpcodeNames[static_cast<int>(instruction.opcode)]);
  if (instruction.opcode == Opcode::kHalt) return line + (instruction.bytes ? " bytes" : "");

  Instruction usual = usual_fields(instruction.opcode, instruction.length);
  usual.overlap = waits.overlap;
  usual.beside_vector = waits.beside_vector;
  usual.out = instruction.out;
  usual.x = instruction.x;
  line += " a" + std::to_string(instruction.out) + " = a" + std::to_string(instruction.x);
  if (const char sign = operator_sign(instruction.opcode)) {
    usual.source = instruction.source;
    usual.w = instruction.w;
    if (sign != ',') line += ' ';
    line += {sign, ' ', instruction.source == Source::kActivations ? 'a' : 'w'};
    line += std::to_string(instruction.w) + (instruction.source == Source::kHint ? "+hint" : "");
  }

  std::vector<int> usual_values;
  for_each_field(usual,
                 [&](const char*, int, auto field) { usual_values.push_back(static_cast<int>(field)); });
  auto usual_value = usual_values.begin();
  for_each_field(instruction, [&](const std::string& name, int bits, auto field) {
    const int value = static_cast<int>(field);
    if (value == *usual_value++) return;
    line += ' ' + name;
    if (bits > 1 || value == 0) line += '=' + std::to_string(value);
  });
  return line;
}

std::string weights_text(const std::vector<Word>& weights) {
  if (weights.empty()) return "";
  std::string text = "# The whole weight memory, a word a row.\nweights Memory = [\n";
  for (const Word& word : weights) {
    for (const Value value : word) text += ' ' + std::to_string(value);
    text += '\n';
  }
  return text + "]\n";
}

}  // namespace

std::string disassemble(const Instruction& instruction) {
  return line_of(instruction,
                 {.overlap = kAnyOverlap, .beside_vector = instruction.opcode == Opcode::kMatmul});
}

std::string disassemble(const Image& image) {
  std::string text;
  for (const Program& program : image.programs) {
    text += "program \"" + program.name + "\" input_bytes=" + std::to_string(program.input_bytes) +
            " output_bytes=" + std::to_string(program.output_bytes) +
            " macs=" + std::to_string(program.macs) + '\n';
    Image again;
    Assembler assembler(again);
    for (int address = program.entry; address < program.entry + program.size; ++address) {
      const Instruction instruction = decode(image.code[address]);
      text += line_of(instruction, assembler.with_safe_waits(instruction));
      text += instruction.opcode == Opcode::kHalt ? "\n\n" : "  # " + image.notes[address].text() + '\n';
      assembler.append_as_given(instruction);
    }
  }
  return text + weights_text(image.weights);
}

}  // namespace inkling::tpu
