// Walks through a vector instruction's rows, a row's sweeps and a sweep's words.
#pragma once

#include <array>
#include <string_view>

#include "core/tpu/machine/delay.h"
#include "core/tpu/machine/memory.h"

namespace inkling::tpu {

/// Softmax and norm each take three in a row.
enum class Sweep : std::uint8_t { kAdd, kUnpack, kMax, kExps, kShares, kMean, kSquares, kScale };
inline constexpr std::array<std::string_view, 8> kSweepNames{"add",    "unpack", "max",     "exps",
                                                             "shares", "mean",   "squares", "scale"};

struct VectorStep {
  std::uint8_t index = 0;  ///< Of its word in the row.
  bool first = false;      ///< Of a sum.
  bool second = false;     ///< Of add's two steps for each word.
  bool last = false;       ///< Of the sweep.
};

class VectorControl {
 public:
  bool busy() const { return address_ >= 0; }
  /// The instruction that it is on, and its address or -1.
  const Instruction& instruction() const { return instruction_; }
  int address() const { return address_; }
  int row() const { return row_; }
  Sweep sweep() const { return sweep_; }

  /// Whether the sweep ends in a total for the factor unit, and whether it writes a word for each that it
  /// reads.
  bool totals() const { return sweep_ == Sweep::kExps || sweep_ == Sweep::kSquares; }
  bool writes() const { return !totals() && sweep_ != Sweep::kMax && sweep_ != Sweep::kMean; }

  /// Whether a step starts at this clock. With `port_taken`, the drain writes kVectorWriteAge clocks from
  /// now, so a step that would too must wait.
  bool issues(bool port_taken) const { return reading_ && !(writes() && word_done() && port_taken); }
  /// Of that step.
  Reads reads(int hint_word) const;

  /// Whether there is a step of that age, and whether it completes a result.
  bool valid(int age) const { return valid_[age]; }
  bool result(int age) const { return results_[age]; }
  const VectorStep& step(int age) const { return steps_[age]; }

  bool writing() const { return results_[kVectorWriteAge] && writes(); }
  int write_address() const { return write_address_ % kActivationWords; }

  /// While it is busy.
  void clock(bool port_taken, bool factors_busy);
  /// Comes after clock(), as part of the same edge.
  void start(const Instruction& instruction, int address);

 private:
  static_assert(kVectorWriteAge <= Flags::kOldest);

  bool word_done() const { return sweep_ != Sweep::kAdd || second_; }
  void begin_sweep(Sweep sweep);
  void end_sweep();

  Instruction instruction_;
  int address_ = -1;
  Sweep sweep_ = Sweep::kAdd;
  bool reading_ = false;
  bool second_ = false;
  int row_ = 0;
  int index_ = 0;
  int write_address_ = 0;

  Delay<VectorStep, kSumAge> steps_;
  Flags valid_;
  Flags results_;
};

}  // namespace inkling::tpu
