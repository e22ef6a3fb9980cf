// A value's path through the vector unit. Every sweep uses the same stages:
//
//   centre -> exp, or not -> multiply -> sum -> rescale -> gain -> bias -> rescale
//
// The pipeline empties between sweeps, so one sweep holds for every stage.
#pragma once

#include "core/tpu/machine/factor_unit.h"
#include "core/tpu/machine/rescaler.h"
#include "core/tpu/machine/vector_control.h"

namespace inkling::tpu {

/// All eight lanes: each register is an array across them. timing.h has the age at which each holds a step.
struct VectorLanes {
  /// `word` is what the memory gives for the step of age kReadLatency. `gain` and `bias` are those of the
  /// steps of ages kScaledAge and kGainedAge.
  void clock(const VectorControl& control, const FactorUnit& factors, const Word& word, Value gain,
             Value bias);

  /// The lanes whose result was clamped, at either rescaler.
  LaneBits saturated() const { return result.saturated | scaled_saturated[kVectorWriteAge - kScaledAge]; }

  Word value{};
  Word centre{};  ///< The row's largest value for softmax, and its mean for norm.
  Lanes<int> centred{}, centred_at_distance{}, centred_at_power{};
  Lanes<int> distance{};
  Lanes<int> power{}, halvings{};
  Lanes<int> left{}, right{};
  Lanes<Sum> product{}, sum{};
  Rescaler scaled;
  Delay<LaneBits, kVectorWriteAge - kScaledAge> scaled_saturated;
  Lanes<Sum> gained{}, biased{};
  Rescaler result;

 private:
  void find_centre(const VectorControl& control);
  void raise_to_power(const VectorControl& control);
  void multiply(const VectorControl& control, const FactorUnit& factors);
  void finish(const VectorControl& control, const FactorUnit& factors, Value gain, Value bias);
};

}  // namespace inkling::tpu
