// The parts that the machine's pipelines are made of.
//
// A value's age is the number of clocks since it entered a pipeline. A stage "at age n" is the register that
// holds it then, as in the RTL.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/tpu/number.h"

namespace inkling::tpu {

/// A chain of registers. The values stay where they are and the head moves, which is the same and faster.
template <typename T, int kOldest>
class Delay {
 public:
  void clock(const T& input) { stages_[head_++ % kSize] = input; }
  /// For ages 1 to kOldest.
  const T& operator[](int age) const { return stages_[(head_ - age) % kSize]; }

 private:
  static constexpr unsigned kSize = std::bit_ceil(unsigned{kOldest});
  std::array<T, kSize> stages_{};
  unsigned head_ = 0;
};

/// A chain of one-bit registers.
class Flags {
 public:
  void clock(bool input) { bits_ = (bits_ | static_cast<std::uint32_t>(input)) << 1; }
  bool operator[](int age) const { return (bits_ >> age & 1) != 0; }
  /// Bit n is the flag at age `youngest` + n.
  std::uint32_t between(int youngest, int oldest) const {
    return bits_ >> youngest & ((2U << (oldest - youngest)) - 1);
  }

 private:
  std::uint32_t bits_ = 0;
};

/// A chain of registers for each lane, each of its own length (up to 15).
template <typename T>
class Skew {
 public:
  void put(int lane, int delay, T value) { due_[(now_ + delay) % kSize][lane] = value; }
  /// What comes out `clocks` from now.
  const Lanes<T>& due(int clocks = 0) const { return due_[(now_ + clocks) % kSize]; }
  void clock() { ++now_; }

 private:
  static constexpr unsigned kSize = 16;
  std::array<Lanes<T>, kSize> due_{};
  unsigned now_ = 0;
};

/// Two stages that bring wide sums back to 16 bits.
struct Rescaler {
  Lanes<Sum> rounded{};
  Word values{};
  std::uint8_t saturated = 0;  ///< A bit for each lane.

  void shift(int lane, Sum sum, int bits) { rounded[lane] = round_shift(sum, bits); }

  /// ReLU and the clamp to a byte are the network's own doing, and do not count as saturation.
  void clamp(bool relu = false, bool bytes = false) {
    Range range = bytes ? Range{INT8_MIN, INT8_MAX} : Range{};
    if (relu) range.low = 0;
    saturated = 0;
    for (int lane = 0; lane < kLanes; ++lane) {
      values[lane] = saturate(rounded[lane], range);
      const bool lost = relu ? rounded[lane] > values[lane] : rounded[lane] != values[lane];
      saturated |= static_cast<int>(lost && !bytes) << lane;
    }
  }
};

}  // namespace inkling::tpu
