// A matrix that a program has declared, and where each of its entries lies.
//
// In the activations a word is one column of eight rows. In the weights it is one row of eight columns. Each
// eight make a band, and the bands lie one after another, padded with zeros to what a tile reads or writes.
#pragma once

#include <span>
#include <string>

#include "core/tpu/dense_matrix.h"
#include "core/tpu/number.h"

namespace inkling::tpu {

enum class Role : std::uint8_t { kWeights, kInput, kScratch, kOutput };
inline constexpr std::array<std::string_view, 4> kRoleNames{"weights", "input", "scratch", "output"};

/// One value of a memory.
struct Slot {
  int word = 0;
  int lane = 0;
};

/// How many bands, or tiles, so many rows or columns take.
constexpr int bands_for(int count) { return (count + kLanes - 1) / kLanes; }

struct NamedMatrix {
  std::string name;
  Role role = Role::kInput;
  int rows = 0;
  int columns = 0;
  Format format{};
  int address = 0;

  bool in_weights() const { return role == Role::kWeights; }
  /// From one band to the next, in words.
  int stride() const { return in_weights() ? std::max(rows, kLanes) : bands_for(columns) * kLanes; }
  int words() const { return bands_for(in_weights() ? columns : rows) * stride(); }
  Slot slot(int row, int column) const;

  /// `memory` starts at word 0, and must reach the matrix's end. The values must fit its format.
  void store(const DenseMatrix& values, std::span<Word> memory) const;
  DenseMatrix load(std::span<const Word> memory) const;
};

}  // namespace inkling::tpu
