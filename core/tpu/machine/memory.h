// The weights and the activations, which the two units share. In the RTL they are weight_memory.sv and
// activation_memory.sv. Here a read is answered at once, and its reader holds the word for kReadLatency
// clocks.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/tpu/isa.h"
#include "core/tpu/machine/timing.h"

namespace inkling::tpu {

/// A word of weights holds one step of 16 bits, or two of 8.
enum class Part : std::uint8_t { kWhole, kLowBytes, kHighBytes };

/// Where one of the two steps of a narrow word lies.
constexpr Part part_of(int step) { return step % 2 == 0 ? Part::kLowBytes : Part::kHighBytes; }

/// The words that a unit asks for in one clock.
struct Reads {
  static constexpr int kNone = -1;

  int x = kNone;  ///< In the activations.
  int w = kNone;  ///< In the activations or the weights, as `source` says.
  Source source = Source::kActivations;
  Part part = Part::kWhole;  ///< Of `w`.
  int instruction = 0;       ///< Its address.
};

/// A word on its way to the activations. They have one write port.
struct Write {
  int address = 0;
  Word word{};
  LaneBits saturated = 0;
  int instruction = 0;  ///< Its address.
};

/// Addresses wrap, as the RTL's counters do.
struct Memory {
  std::span<const Word> weights;
  std::array<Word, kActivationWords> activations{};
  std::uint16_t hint = 0;

  Word& activation(unsigned address) { return activations[address % kActivationWords]; }
  const Word& activation(unsigned address) const { return activations[address % kActivationWords]; }

  /// Bytes come widened to 16 bits.
  Word weight(unsigned address, Part part = Part::kWhole) const {
    address %= kWeightWords;
    Word word = address < weights.size() ? weights[address] : Word{};
    if (part == Part::kLowBytes) {
      for (Value& value : word) value = static_cast<Value>(static_cast<Value>(value << 8) >> 8);
    } else if (part == Part::kHighBytes) {
      for (Value& value : word) value = static_cast<Value>(value >> 8);
    }
    return word;
  }

  /// The word that `reads.w` asks for.
  Word w(const Reads& reads) const {
    return reads.source == Source::kActivations ? activation(reads.w) : weight(reads.w, reads.part);
  }
};

}  // namespace inkling::tpu
