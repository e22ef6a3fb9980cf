// The memories that the two units share.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/tpu/isa.h"
#include "core/tpu/machine/timing.h"

namespace inkling::tpu {

/// A word on its way to the activations. They have one write port.
struct Write {
  int address = 0;
  Word word{};
  std::uint8_t saturated = 0;  ///< A bit for each lane.
};

/// Addresses wrap, as the RTL's counters do.
struct Memory {
  std::span<const Word> weights;
  std::array<Word, kActivationWords> activations{};
  std::uint16_t hint = 0;

  Word& activation(unsigned address) { return activations[address % kActivationWords]; }
  const Word& activation(unsigned address) const { return activations[address % kActivationWords]; }

  Word weight(unsigned address) const {
    address %= std::bit_ceil(unsigned{kWeightWords});
    return address < weights.size() ? weights[address] : Word{};
  }
};

}  // namespace inkling::tpu
