// What all kernels are made of: vectors of 16 floats, and one matrix product on them.
//
// A vector's lanes are the 16 tokens. Weights are broadcast across them, so they need no packing, and softmax
// and layer norm become sums of whole vectors. Only files built by inkling_kernels() may include this.
#pragma once

#include <Eigen/Core>
#include <type_traits>

#include "core/model/activations.h"
#include "core/model/instruction_set.h"

namespace inkling::INKLING_KERNELS {

inline constexpr InstructionSet kThisSet = InstructionSet::INKLING_INSTRUCTION_SET;
inline constexpr int kVectorSize = kTokens;

using Vector = Eigen::Array<float, kVectorSize, 1>;

/// A list of vectors in memory, `step` floats apart.
template <typename Float>
struct Vectors {
  using Owner = std::conditional_t<std::is_const_v<Float>, const Activation, Activation>;
  using View = Eigen::Map<std::conditional_t<std::is_const_v<Float>, const Vector, Vector>>;

  Vectors(Float* first, int floats_apart = kVectorSize) : data(first), step(floats_apart) {}
  Vectors(Owner& columns) : data(columns.values().data()) {}
  operator Vectors<const float>() const { return {data, step}; }

  View operator[](std::ptrdiff_t index) const { return View(data + index * step); }
  Vectors from(std::ptrdiff_t index) const { return {data + index * step, step}; }

  Float* data;
  int step = kVectorSize;
};

using In = Vectors<const float>;
using Out = Vectors<float>;

/// A matrix that is read one number at a time. Swapping its steps transposes it.
struct Scalars {
  float operator()(std::ptrdiff_t row, std::ptrdiff_t k) const { return data[row * row_step + k * k_step]; }

  const float* data;
  int row_step;
  int k_step;
};

/// How many sums fit the registers, beside one operand and one broadcast.
inline constexpr int kTileRows = kThisSet == InstructionSet::kAvx512 ? 16
                                 : kThisSet == InstructionSet::kAvx2 ? 6
                                                                     : 3;

/// `kRows` rows of multiply(), in tiles of nearly equal height.
template <int kRows, typename Finish>
[[gnu::always_inline]] inline void multiply_rows(int first, int depth, Scalars a, In b, Finish& finish) {
  constexpr int kTiles = (kRows + kTileRows - 1) / kTileRows;
  constexpr int kHeight = kRows / kTiles;
  Vector sums[kHeight];
#pragma GCC unroll 16
  for (Vector& sum : sums) sum = Vector::Constant(0);
  for (int k = 0; k < depth; ++k) {
    const Vector operand = b[k];
#pragma GCC unroll 16
    for (int row = 0; row < kHeight; ++row) sums[row] += operand * a(first + row, k);
  }
#pragma GCC unroll 16
  for (int row = 0; row < kHeight; ++row) finish(first + row, sums[row]);
  if constexpr (kTiles > 1) multiply_rows<kRows - kHeight>(first + kHeight, depth, a, b, finish);
}

/// Calls `finish(row, sum over k of a(row, k) * b[k])` for each row. `rows` is a multiple of `kBlock`.
template <int kBlock = 16, typename Finish>
[[gnu::always_inline]] inline void multiply(int rows, int depth, Scalars a, In b, Finish finish) {
  for (int first = 0; first < rows; first += kBlock) multiply_rows<kBlock>(first, depth, a, b, finish);
}

/// 16 vectors that the function holds itself.
struct Square {
  operator Out() { return values; }
  operator In() const { return values; }
  Out::View operator[](int index) { return Out(values)[index]; }

  alignas(64) float values[kVectorSize * kVectorSize];
};

/// Lane j of vector i becomes lane i of vector j.
[[gnu::flatten, gnu::noinline]] inline void transpose(In from, Square& to) {
  // Eigen's transpose() moves one float at a time. Its packets, a register each, transpose with shuffles.
  using Packet = Eigen::internal::packet_traits<float>::type;
  constexpr int kSize = sizeof(Packet) / sizeof(float);
  for (int row = 0; row < kVectorSize; row += kSize) {
    for (int lane = 0; lane < kVectorSize; lane += kSize) {
      Eigen::internal::PacketBlock<Packet> block;
#pragma GCC unroll 16
      for (int i = 0; i < kSize; ++i)
        block.packet[i] = Eigen::internal::ploadu<Packet>(from[row + i].data() + lane);
      Eigen::internal::ptranspose(block);
#pragma GCC unroll 16
      for (int i = 0; i < kSize; ++i) Eigen::internal::pstore(to[lane + i].data() + row, block.packet[i]);
    }
  }
}

/// Adds up the lanes of each vector, to one float each. `count` is a multiple of 16.
[[gnu::flatten, gnu::noinline]] inline void add_totals(In vectors, int count, float* totals) {
  for (int first = 0; first < count; first += kVectorSize) {
    Square turned;
    transpose(vectors.from(first), turned);
    Vector sum = turned[0];
    for (int index = 1; index < kVectorSize; ++index) sum += turned[index];
    Out(totals + first)[0] += sum;
  }
}

/// One head's `scale * queries * keys'`: [16, width] and [16, width] to [16, 16].
[[gnu::flatten, gnu::noinline]] inline void compare(const float* queries, const float* keys, int width,
                                                    float scale, Out scores) {
  multiply(kTokens, width, {keys, 1, kTokens}, queries,
           [=](int token, const Vector& sum) { scores[token] = sum * scale; });
}

/// One head's `shares * values`: [16, 16] and [16, width] to [16, width].
[[gnu::flatten, gnu::noinline]] inline void mix(const float* shares, const float* values, int width,
                                                Out mixed) {
  multiply<8>(width, kTokens, {values, kTokens, 1}, shares,
              [=](int column, const Vector& sum) { mixed[column] = sum; });
}

}  // namespace inkling::INKLING_KERNELS
