#include "app/state/comparison/record.h"

#include <algorithm>

namespace inkling {

std::string_view to_string(Part part) {
  constexpr std::array<std::string_view, kParts.size()> kNames{"host", "wire out", "chip", "wire back",
                                                               "USB and system"};
  return kNames[static_cast<int>(part)];
}

Basis basis_of(Part part) {
  return part == Part::kHost || part == Part::kRemainder ? Basis::kMeasured : Basis::kModelled;
}

Microseconds time_of(Part part, const Timing& timing) {
  if (part == Part::kHost) return timing.host;
  if (!timing.chip) return {};
  if (part == Part::kWireOut) return timing.chip->wire_out;
  if (part == Part::kChip) return timing.chip->compute();
  if (part == Part::kWireBack) return timing.chip->wire_back;
  if (timing.simulated) return {};
  return std::max(Microseconds{}, timing.wall - timing.host - timing.chip->pin_to_pin());
}

Microseconds latency(const Timing& timing) {
  return timing.simulated && timing.chip ? timing.chip->pin_to_pin() : timing.wall;
}

void Record::add(std::int64_t snapshot, const Timing& timing) {
  if (passes_.size() == kKeptPasses) passes_.pop_front();
  passes_.push_back({snapshot, timing});
  latency_.add(inkling::latency(timing));
  wall_.add(timing.wall);
  if (timing.chip) pin_to_pin_.add(timing.chip->pin_to_pin());
  for (const Part each : kParts) parts_[static_cast<int>(each)].add(time_of(each, timing));
}

bool Record::host_takes_part() const {
  return newest().chip && (source_.span == Span::kCompletion || source_.offload == Offload::kAttention);
}

Microseconds Record::total() const {
  Microseconds sum{};
  for (const Part each : kParts) sum += median(each);
  return sum;
}

}  // namespace inkling
