#include "core/tpu/machine/vector_unit.h"

#include "core/tpu/tables.h"

namespace inkling::tpu {
namespace {

/// Sixteen halvings leave nothing of 2^15.
constexpr int kFarthest = 16 * kTableSize;

Sweep first_sweep(Opcode opcode) {
  switch (opcode) {
    case Opcode::kUnpack:
      return Sweep::kUnpack;
    case Opcode::kSoftmax:
      return Sweep::kMax;
    case Opcode::kNorm:
      return Sweep::kMean;
    default:
      return Sweep::kAdd;
  }
}

template <typename Work>
void each_lane(Work work) {
  for (int lane = 0; lane < kLanes; ++lane) work(lane);
}

}  // namespace

Write VectorUnit::write() const {
  return {out_, result_.values,
          static_cast<std::uint8_t>(result_.saturated | saturated_[kVectorWriteAge - kScaledAge])};
}

void VectorUnit::start(const Instruction& instruction, int address) {
  instruction_ = instruction;
  address_ = address;
  row_ = 0;
  out_ = instruction.out;
  begin_sweep(first_sweep(instruction.opcode));
}

// Later stages go first, so that each reads what the one before it held until this clock.
void VectorUnit::clock(const Memory& memory, bool port_taken) {
  const bool done = !reading_ && empty();
  finish_results();
  factors_.clock(totals() && valid_[kSumAge] && steps_[kSumAge].last, sum_, instruction_.epsilon,
                 sweep_ == Sweep::kSquares);
  multiply();
  prepare_operands(memory.hint % kLanes);
  read(memory, port_taken);
  if (done) end_sweep();
}

bool VectorUnit::empty() const {
  return valid_.between(1, kSumAge) == 0 && results_.between(1, kVectorWriteAge) == 0 && !factors_.busy();
}

void VectorUnit::finish_results() {
  const bool scales = sweep_ == Sweep::kScale;
  if (results_[kVectorWriteAge]) {
    if (sweep_ == Sweep::kMean) {
      centre_ = result_.values;
    } else {
      ++out_;
    }
  }
  if (results_[kBiasedAge + 1]) result_.clamp();
  if (results_[kBiasedAge]) each_lane([&](int n) { result_.shift(n, biased_[n], kGainShift); });
  if (results_[kGainedAge]) {
    const Sum bias = scales ? steps_[kGainedAge].w[1] : 0;
    each_lane([&](int n) { biased_[n] = gained_[n] + (bias << kGainShift); });
  }
  if (results_[kScaledAge]) {
    const Sum gain = scales ? steps_[kScaledAge].w[0] : 1 << kGainShift;
    each_lane([&](int n) { gained_[n] = scaled_.values[n] * gain; });
  }
  saturated_.clock(scaled_.saturated);
  if (results_[kSumAge + 1]) scaled_.clamp();
  if (results_[kSumAge]) {
    const bool factored = scales || sweep_ == Sweep::kShares;
    each_lane([&](int n) { scaled_.shift(n, sum_[n], factored ? factors_.shift(n) : instruction_.shift); });
  }
}

void VectorUnit::multiply() {
  if (valid_[kProductAge]) {
    const bool first = steps_[kProductAge].first;
    each_lane([&](int n) { sum_[n] = (first ? 0 : sum_[n]) + product_[n]; });
  }
  if (valid_[kOperandAge]) each_lane([&](int n) { product_[n] = Sum{left_[n]} * right_[n]; });
}

void VectorUnit::prepare_operands(int hint_lane) {
  const bool exponential = sweep_ == Sweep::kExps || sweep_ == Sweep::kShares;
  if (valid_[kPowerAge]) {
    left_ = centred_at_power_;
    if (exponential) each_lane([&](int n) { left_[n] = power_[n] >> halvings_[n]; });
    if (sweep_ == Sweep::kShares || sweep_ == Sweep::kScale) {
      each_lane([&](int n) { right_[n] = factors_.factor(n); });
    } else if (sweep_ == Sweep::kSquares) {
      right_ = centred_at_power_;
    } else {
      right_.fill(
          exponential ? 1 : 1 << (steps_[kPowerAge].second ? instruction_.w_shift : instruction_.x_shift));
    }
  }
  // 2^-distance is a table's entry for the fraction, halved as often as the whole part says.
  if (valid_[kDistanceAge] && exponential) {
    const Table& exp = tables().exp;
    each_lane([&](int n) {
      power_[n] = exp[distance_[n] % kTableSize];
      halvings_[n] = distance_[n] / kTableSize;
    });
  }
  if (valid_[kCentredAge] && exponential) {
    each_lane([&](int n) { distance_[n] = std::min(-centred_[n] << instruction_.x_shift, kFarthest); });
  }
  centred_at_power_ = centred_at_distance_;
  centred_at_distance_ = centred_;
  if (valid_[kValueAge]) {
    const Step& step = steps_[kValueAge];
    if (sweep_ == Sweep::kMax) {
      each_lane([&](int n) { centre_[n] = step.first ? value_[n] : std::max(centre_[n], value_[n]); });
    } else if (sweep_ == Sweep::kUnpack) {
      each_lane([&](int n) { centred_[n] = value_[n] >> (kValueBits - 1 - step.index % kValueBits) & 1; });
    } else {
      const bool centres = sweep_ != Sweep::kAdd && sweep_ != Sweep::kMean;
      each_lane([&](int n) { centred_[n] = value_[n] - (centres ? centre_[n] : 0); });
    }
  }
  if (valid_[kReadLatency]) {
    const Step& step = steps_[kReadLatency];
    value_ = step.second && instruction_.source != Source::kActivations ? step.w : step.x;
    if (step.second && instruction_.source == Source::kHint) value_.fill(step.w[hint_lane]);
  }
}

void VectorUnit::read(const Memory& memory, bool port_taken) {
  const bool word_done = sweep_ != Sweep::kAdd || second_;
  const bool last = word_done && index_ == instruction_.length - 1;
  const bool result = writes() ? word_done : sweep_ == Sweep::kMean && last;
  const bool valid = reading_ && !(writes() && word_done && port_taken);

  const int row_start = instruction_.x + row_ * instruction_.length;
  const int x_address =
      second_ ? instruction_.w + index_ : row_start + (sweep_ == Sweep::kUnpack ? 0 : index_);
  const int w_address =
      instruction_.w + index_ + (instruction_.source == Source::kHint ? memory.hint / kLanes : 0);
  steps_.clock({.x = memory.activation(x_address),
                .w = memory.weight(w_address),
                .index = static_cast<std::uint8_t>(index_),
                .first = writes() ? !second_ : index_ == 0,
                .second = second_,
                .last = last});
  valid_.clock(valid);
  results_.clock(valid && result);

  if (!valid) return;
  second_ = !word_done;
  if (word_done) ++index_;
  if (last) reading_ = false;
}

void VectorUnit::begin_sweep(Sweep sweep) {
  sweep_ = sweep;
  reading_ = true;
  index_ = 0;
}

void VectorUnit::end_sweep() {
  if (!writes()) {
    begin_sweep(static_cast<Sweep>(static_cast<int>(sweep_) + 1));
  } else if (++row_ < instruction_.count) {
    begin_sweep(first_sweep(instruction_.opcode));
  } else {
    address_ = -1;
  }
}

}  // namespace inkling::tpu
