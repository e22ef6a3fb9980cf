#include "core/tpu/assembler.h"

namespace inkling::tpu {

Assembler::Footprint::Footprint(const Instruction& instruction) {
  const auto mark = [](auto& words, int first, int count) {
    for (int n = first; n < first + count; ++n) words.set(n % kActivationWords);
  };
  const bool reads_w = instruction.source == Source::kActivations;
  if (instruction.opcode == Opcode::kMatmul) {
    mark(reads, instruction.x, instruction.length - static_cast<int>(instruction.bias));
    for (int tile = 0; tile < instruction.count; ++tile) {
      if (reads_w) mark(reads, instruction.w + tile * instruction.w_step, instruction.length);
      mark(writes, instruction.out + tile * instruction.out_step, instruction.fold ? 1 : kLanes);
    }
    return;
  }
  const int row_words = instruction.opcode == Opcode::kUnpack ? 1 : instruction.length;
  for (int row = 0; row < instruction.count; ++row)
    mark(reads, instruction.x + row * instruction.length, row_words);
  if (reads_w && instruction.opcode == Opcode::kAdd) mark(reads, instruction.w, instruction.length);
  mark(writes, instruction.out, instruction.count * instruction.length);
}

Instruction Assembler::with_safe_waits(Instruction instruction) const {
  const Footprint footprint(instruction);
  const bool matmul = instruction.opcode == Opcode::kMatmul;

  // Matmuls go through one pipeline in order, so only one that reads another's result has to wait for it.
  instruction.overlap = kAnyOverlap;
  for (int since = 0; since < std::min<int>(kAnyOverlap, std::ssize(matmuls_)); ++since) {
    const Footprint& earlier = matmuls_[matmuls_.size() - 1 - since];
    if (matmul ? footprint.reads_from(earlier) : footprint.clashes(earlier)) {
      instruction.overlap = since;
      break;
    }
  }
  instruction.beside_vector = matmul && !footprint.clashes(vector_);
  return instruction;
}

void Assembler::append_as_given(const Instruction& instruction, Note note) {
  const Footprint footprint(instruction);
  image_.code.push_back(encode(instruction));
  image_.notes.push_back(std::move(note));
  if (instruction.opcode == Opcode::kMatmul) {
    matmuls_.push_back(footprint);
    if (!instruction.beside_vector) vector_ = {};
  } else {
    vector_ = footprint;
  }
}

Program Assembler::finish(std::string name, int input_bytes, int output_values, bool bytes,
                          std::int64_t macs) {
  image_.code.push_back(encode({.bytes = bytes}));
  image_.notes.push_back({.name = "done"});
  image_.programs.push_back({.name = std::move(name),
                             .entry = entry_,
                             .size = static_cast<int>(image_.code.size()) - entry_,
                             .input_bytes = input_bytes,
                             .output_bytes = output_values * (bytes ? 1 : 2),
                             .macs = macs});
  return image_.programs.back();
}

}  // namespace inkling::tpu
