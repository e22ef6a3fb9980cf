// The tables that stand in for exp, division and square root. firmware/rtl/tpu/tables_pkg.sv is generated
// from these. Entries have 15 fraction bits.
#pragma once

#include <array>
#include <cstdint>

namespace inkling::tpu {

inline constexpr int kTableBits = 8;
inline constexpr int kTableSize = 1 << kTableBits;

using Table = std::array<std::uint16_t, kTableSize>;

struct Tables {
  Table exp;  ///< 2^(-n / 256)
  // These take the eight bits after a number's leading one. With m = 1 + (n + 0.5) / 256:
  Table reciprocal;  ///< 1 / m
  Table even_root;   ///< 1 / sqrt(m)
  Table odd_root;    ///< 1 / sqrt(2 m)
};

const Tables& tables();

}  // namespace inkling::tpu
