// The TPU's numbers: 16-bit fixed point, with a power-of-two scale for each tensor.
// Every rounding and saturation in the compiler and the simulator is one of these functions.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace inkling::tpu {

/// The side of the array, and so the number of values that move together.
inline constexpr int kLanes = 8;
inline constexpr int kArrayCells = kLanes * kLanes;
inline constexpr int kValueBits = 16;
/// No instruction is long enough to overflow an accumulator of this width.
inline constexpr int kSumBits = 40;

using Value = std::int16_t;
using Sum = std::int64_t;

template <typename T>
using Lanes = std::array<T, kLanes>;

/// What one address of a memory holds.
using Word = Lanes<Value>;

/// A bit for each lane.
using LaneBits = std::uint8_t;
static_assert(kLanes <= std::numeric_limits<LaneBits>::digits);

/// Divides by 2^shift, to the nearest whole number. Ties go up: -2.5 becomes -2.
constexpr Sum round_shift(Sum sum, int shift) { return (((sum * 2) >> shift) + 1) >> 1; }

/// The values that a result may take.
struct Range {
  Value low = INT16_MIN;
  Value high = INT16_MAX;
};

constexpr Value saturate(Sum sum, Range range = {}) {
  return static_cast<Value>(std::clamp<Sum>(sum, range.low, range.high));
}

/// A value v of this format stands for v / 2^fraction.
struct Format {
  int fraction = 0;

  /// Rounds like round_shift(), and does not yet saturate.
  Sum scale(double real) const {
    return static_cast<Sum>(std::floor(std::clamp(real * unit(), -0x1p40, 0x1p40) + 0.5));
  }
  Value encode(double real) const { return saturate(scale(real)); }
  double decode(Sum value) const { return static_cast<double>(value) / unit(); }
  double unit() const { return std::ldexp(1.0, fraction); }

  friend bool operator==(Format, Format) = default;
};

/// Softmax's results, and a row that norm has divided by its length.
inline constexpr Format kShareFormat{15};

}  // namespace inkling::tpu
