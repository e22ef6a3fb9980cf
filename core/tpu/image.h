// The contents of the TPU's memories, and the programs in them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/tpu/isa.h"
#include "core/tpu/sieve.h"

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
  std::int64_t macs = 0;         ///< Useful multiply-accumulates: no padding, biases or table look-ups.
  std::optional<Sieve> sieve{};  ///< With one, the run is brief: a device gives only what passes it.
};

/// What an instruction means to whoever wrote it. The machine never sees this.
struct Note {
  std::string name{};      ///< What it computes, such as "scores".
  std::string section{};   ///< The stretch of the program that it lies in, such as "layer 1". May be empty.
  std::string part{};      ///< Which piece of the whole it computes, such as "rows 0-7". May be empty.
  Format x{}, w{}, out{};  ///< Of the operands and the result.

  /// Such as "layer 1: scores, rows 0-7".
  std::string text() const;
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
  std::vector<Program> programs;

  /// Throws Error if there is none of that name.
  const Program& program(std::string_view name) const;
  /// All that an upload writes.
  std::vector<Segment> segments() const;
};

}  // namespace inkling::tpu
