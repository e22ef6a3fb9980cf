// What the compiler makes of a model: the contents of the TPU's memories, and the programs in them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/tpu/isa.h"

namespace inkling::tpu {

/// A program's input or output as it crosses the wire: 16-bit values, the low byte first.
using Bytes = std::vector<std::uint8_t>;

inline void append(Bytes& bytes, int value) {
  bytes.push_back(static_cast<std::uint8_t>(value));
  bytes.push_back(static_cast<std::uint8_t>(value >> 8));
}

inline Value value_at(std::span<const std::uint8_t> bytes, int index) {
  return static_cast<Value>(bytes[2 * index] | bytes[2 * index + 1] << 8);
}

Bytes to_bytes(std::span<const Word> words);

struct Program {
  std::string name;
  int entry = 0;  ///< Its first instruction.
  int size = 0;   ///< In instructions, the halt included.
  int input_bytes = 0;
  int output_bytes = 0;
  std::int64_t macs = 0;  ///< Useful multiply-accumulates: no padding, biases or table look-ups.
};

/// What an instruction means to the network. The machine never sees this.
struct Note {
  std::string text;        ///< Such as "layer 1: scores, head 2, rows 0-7".
  Format x{}, w{}, out{};  ///< Of the operands and the result.
  int layer = -1;          ///< From 0; -1 outside the layers.
  int head = 0;            ///< The first whose rows a softmax takes.
};

/// Values at consecutive addresses of the host's bus. No run changes them.
struct Segment {
  std::uint32_t address = 0;
  std::vector<std::uint16_t> values;
};

struct Image {
  std::vector<Word> weights;
  std::vector<Word> code;
  std::vector<Note> notes;  ///< One for each word of `code`.

  Program naming;
  Program hinted;
  std::vector<Program> attention;  ///< One for each layer.
  Program self_test;

  /// All that an upload writes.
  std::vector<Segment> segments() const;
};

}  // namespace inkling::tpu
