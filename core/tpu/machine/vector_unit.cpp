#include "core/tpu/machine/vector_unit.h"

namespace inkling::tpu {

std::optional<Reads> VectorUnit::reads(const Memory& memory, bool port_taken) const {
  if (!control_.issues(port_taken)) return std::nullopt;
  return control_.reads(memory.hint / kLanes);
}

VectorUnit::Operands VectorUnit::read(const Memory& memory, const Reads& reads) {
  if (reads.w == Reads::kNone) return {memory.activation(reads.x)};
  Word w = memory.w(reads);
  if (reads.x != Reads::kNone) return {.word = memory.activation(reads.x), .gain = w[0], .bias = w[1]};
  if (reads.source == Source::kHint) w.fill(Value{w[memory.hint % kLanes]});
  return {w};
}

// The factor unit goes before the lanes change their sums. They read its factors only in a later sweep.
void VectorUnit::clock(const Memory& memory, bool port_taken) {
  const bool factors_busy = factors_.busy();
  const bool totalled = control_.totals() && control_.valid(kSumAge) && control_.step(kSumAge).last;
  factors_.clock(totalled, lanes_.sum, control_.instruction().epsilon, sweep() == Sweep::kSquares);
  lanes_.clock(control_, factors_, operands_[kReadLatency].word, operands_[kScaledAge].gain,
               operands_[kGainedAge].bias);
  const std::optional<Reads> asked = reads(memory, port_taken);
  operands_.clock(asked ? read(memory, *asked) : Operands{});
  control_.clock(port_taken, factors_busy);
}

}  // namespace inkling::tpu
