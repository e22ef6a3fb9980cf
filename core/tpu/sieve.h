// Which bytes of an output are worth their time on the wire. firmware/rtl/link/sieve.sv is the same on the
// chip.
#pragma once

#include <cstdint>
#include <span>

namespace inkling::tpu {

/// It takes an output as signed bytes. One that it leaves out reads as the lowest.
inline constexpr std::int8_t kLeftOut = INT8_MIN;

struct Sieve {
  /// Of this many bytes at the start, only those above the floor pass.
  int floored = 0;
  std::int8_t floor = kLeftOut;
  /// From this byte on, only the `best` highest pass, and any that tie with those. It is at most the output's
  /// size.
  int ranked_from = 0;
  std::uint8_t best = 0;
};

void sift(std::span<std::uint8_t> output, const Sieve& sieve);

}  // namespace inkling::tpu
