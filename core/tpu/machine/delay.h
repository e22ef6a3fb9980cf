// Chains of registers, which the machine's pipelines are made of. They are read by age (timing.h).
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
  static constexpr int kOldest = 31;

  void clock(bool input) { bits_ = (bits_ | static_cast<std::uint32_t>(input)) << 1; }
  bool operator[](int age) const { return (bits_ >> age & 1) != 0; }
  /// Bit n is the flag at age `youngest` + n.
  std::uint32_t between(int youngest, int oldest) const {
    return bits_ >> youngest & ((2U << (oldest - youngest)) - 1);
  }

 private:
  std::uint32_t bits_ = 0;
};

/// A chain of registers for each lane, each of its own length (up to kLongest).
template <typename T, int kLongest>
class Skew {
 public:
  void put(int lane, int delay, T value) { due_[(now_ + delay) % kSize][lane] = value; }
  /// What comes out `clocks` from now.
  const Lanes<T>& due(int clocks = 0) const { return due_[(now_ + clocks) % kSize]; }
  void clock() { ++now_; }

 private:
  static constexpr unsigned kSize = std::bit_ceil(unsigned{kLongest + 1});
  std::array<Lanes<T>, kSize> due_{};
  unsigned now_ = 0;
};

}  // namespace inkling::tpu
