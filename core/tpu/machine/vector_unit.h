// Runs add, unpack, softmax and norm. Each lane works on a token of its own, so a row is a run of words, and
// no lane needs another's values.
//
// An instruction sweeps its row once or three times. Softmax and norm have the same shape: find the centre,
// total something of each value's distance from it, then scale by a factor that comes from the total.
#pragma once

#include <string_view>

#include "core/tpu/machine/factor_unit.h"
#include "core/tpu/machine/memory.h"

namespace inkling::tpu {

enum class Sweep : std::uint8_t { kAdd, kUnpack, kMax, kExps, kShares, kMean, kSquares, kScale };
inline constexpr std::array<std::string_view, 8> kSweepNames{"add",    "unpack", "max",     "exps",
                                                             "shares", "mean",   "squares", "scale"};

class VectorUnit {
 public:
  bool busy() const { return address_ >= 0; }
  bool writing() const { return results_[kVectorWriteAge] && sweep_ != Sweep::kMean; }
  Write write() const;

  /// While it is busy. With `port_taken`, the drain writes kVectorWriteAge clocks from now, so a step that
  /// would too must wait.
  void clock(const Memory& memory, bool port_taken);
  /// Comes after clock(), as part of the same edge.
  void start(const Instruction& instruction, int address);

  /// The instruction that it is on, or -1.
  int address() const { return address_; }
  Sweep sweep() const { return sweep_; }
  int row() const { return row_; }

 private:
  struct Step {
    Word x{};
    Word w{};
    std::uint8_t index = 0;
    bool first = false;   // Of a sum.
    bool second = false;  // Of add's two steps for each word.
    bool last = false;    // Of the sweep.
  };

  bool totals() const { return sweep_ == Sweep::kExps || sweep_ == Sweep::kSquares; }
  bool writes() const { return !totals() && sweep_ != Sweep::kMax && sweep_ != Sweep::kMean; }
  bool empty() const;

  void finish_results();
  void multiply();
  void prepare_operands(int hint_lane);
  void read(const Memory& memory, bool port_taken);
  void begin_sweep(Sweep sweep);
  void end_sweep();

  Instruction instruction_;
  int address_ = -1;
  Sweep sweep_ = Sweep::kAdd;
  bool reading_ = false;
  bool second_ = false;
  int row_ = 0;
  int index_ = 0;
  int out_ = 0;

  Delay<Step, kGainedAge> steps_;
  Flags valid_;
  Flags results_;  // The steps that complete a result.

  Word value_{};
  Word centre_{};
  Lanes<int> centred_{}, centred_at_distance_{}, centred_at_power_{};
  Lanes<int> distance_{};
  Lanes<int> power_{}, halvings_{};
  Lanes<int> left_{}, right_{};
  Lanes<Sum> product_{}, sum_{};
  FactorUnit factors_;
  Rescaler scaled_;
  Delay<std::uint8_t, kVectorWriteAge - kScaledAge> saturated_;
  Lanes<Sum> gained_{}, biased_{};
  Rescaler result_;
};

}  // namespace inkling::tpu
