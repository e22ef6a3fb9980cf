#include "core/tpu/machine/vector_lane.h"

#include "core/tpu/tables.h"

namespace inkling::tpu {
namespace {

/// Sixteen halvings leave nothing of 2^15.
constexpr int kFarthest = kValueBits * kTableSize;

template <typename Work>
void each_lane(Work work) {
  for (int lane = 0; lane < kLanes; ++lane) work(lane);
}

bool exponential(Sweep sweep) { return sweep == Sweep::kExps || sweep == Sweep::kShares; }
bool factored(Sweep sweep) { return sweep == Sweep::kShares || sweep == Sweep::kScale; }

}  // namespace

// Later stages go first, so that each reads what the one before it held until this clock.
void VectorLanes::clock(const VectorControl& control, const FactorUnit& factors, const Word& word, Value gain,
                        Value bias) {
  finish(control, factors, gain, bias);
  multiply(control, factors);
  raise_to_power(control);
  find_centre(control);
  if (control.valid(kReadLatency)) value = word;
}

void VectorLanes::find_centre(const VectorControl& control) {
  if (!control.valid(kValueAge)) return;
  const Sweep sweep = control.sweep();
  const VectorStep& step = control.step(kValueAge);
  if (sweep == Sweep::kMax) {
    each_lane([&](int n) { centre[n] = step.first ? value[n] : std::max(centre[n], value[n]); });
  } else if (sweep == Sweep::kUnpack) {
    each_lane([&](int n) { centred[n] = value[n] >> (kValueBits - 1 - step.index % kValueBits) & 1; });
  } else {
    const bool centres = sweep != Sweep::kAdd && sweep != Sweep::kMean;
    each_lane([&](int n) { centred[n] = value[n] - (centres ? centre[n] : 0); });
  }
}

// 2^-distance is a table's entry for the fraction, halved as often as the whole part says.
void VectorLanes::raise_to_power(const VectorControl& control) {
  centred_at_power = centred_at_distance;
  centred_at_distance = centred;
  if (!exponential(control.sweep())) return;
  if (control.valid(kDistanceAge)) {
    const Table& exp = tables().exp;
    each_lane([&](int n) {
      power[n] = exp[distance[n] % kTableSize];
      halvings[n] = distance[n] / kTableSize;
    });
  }
  if (control.valid(kCentredAge)) {
    // A value can pass the centre only if a hazard changes the row between sweeps. Its distance then wraps.
    const int shift = control.instruction().x_shift;
    each_lane(
        [&](int n) { distance[n] = std::min(static_cast<std::uint16_t>(-centred[n]) << shift, kFarthest); });
  }
}

void VectorLanes::multiply(const VectorControl& control, const FactorUnit& factors) {
  if (control.valid(kProductAge)) {
    const bool first = control.step(kProductAge).first;
    each_lane([&](int n) { sum[n] = (first ? 0 : sum[n]) + product[n]; });
  }
  if (control.valid(kOperandAge)) each_lane([&](int n) { product[n] = Sum{left[n]} * right[n]; });
  if (!control.valid(kPowerAge)) return;

  const Sweep sweep = control.sweep();
  const Instruction& instruction = control.instruction();
  left = centred_at_power;
  if (exponential(sweep)) each_lane([&](int n) { left[n] = power[n] >> halvings[n]; });
  if (factored(sweep)) {
    each_lane([&](int n) { right[n] = factors.factor(n); });
  } else if (sweep == Sweep::kSquares) {
    right = centred_at_power;
  } else if (sweep == Sweep::kExps) {
    right.fill(1);
  } else {
    right.fill(1 << (control.step(kPowerAge).second ? instruction.w_shift : instruction.x_shift));
  }
}

void VectorLanes::finish(const VectorControl& control, const FactorUnit& factors, Value gain, Value bias) {
  if (control.result(kVectorWriteAge) && control.sweep() == Sweep::kMean) centre = result.values;
  if (control.result(kBiasedAge + 1)) result.clamp();
  if (control.result(kBiasedAge)) each_lane([&](int n) { result.shift(n, biased[n], kGainShift); });
  if (control.result(kGainedAge))
    each_lane([&](int n) { biased[n] = gained[n] + (Sum{bias} << kGainShift); });
  if (control.result(kScaledAge)) each_lane([&](int n) { gained[n] = Sum{scaled.values[n]} * gain; });
  scaled_saturated.clock(scaled.saturated);
  if (control.result(kSumAge + 1)) scaled.clamp();
  if (control.result(kSumAge)) {
    const bool by_factor = factored(control.sweep());
    const int shift = control.instruction().shift;
    each_lane([&](int n) { scaled.shift(n, sum[n], by_factor ? factors.shift(n) : shift); });
  }
}

}  // namespace inkling::tpu
