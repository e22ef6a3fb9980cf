// What one backend's naming passes have cost.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>

#include "app/state/comparison/histogram.h"

namespace inkling {

/// Where a time comes from: the clock, or cycles and bytes.
enum class Basis { kMeasured, kModelled };

constexpr std::string_view to_string(Basis basis) {
  return basis == Basis::kMeasured ? "measured" : "modelled";
}

/// Where a pass's time goes, in order.
enum class Part { kHost, kWireOut, kChip, kWireBack, kRemainder };
inline constexpr std::array kParts{Part::kHost, Part::kWireOut, Part::kChip, Part::kWireBack,
                                   Part::kRemainder};

std::string_view to_string(Part part);
Basis basis_of(Part part);

/// The remainder is what the clock saw beyond the other parts: USB and the system. Only a real board has one.
Microseconds time_of(Part part, const Timing& timing);

/// The time to hold against other backends': by the clock or, for a simulated chip, modelled from pin to pin.
Microseconds latency(const Timing& timing);

/// Its memory does not grow with the passes.
class Record {
 public:
  static constexpr std::size_t kKeptPasses = 1000;

  struct Pass {
    std::int64_t snapshot = 0;
    Timing timing;
  };

  explicit Record(std::string name = {}) : name_(std::move(name)) {}

  void add(std::int64_t snapshot, const Timing& timing);

  const std::string& name() const { return name_; }
  std::int64_t count() const { return wall_.count(); }
  bool empty() const { return count() == 0; }
  /// The newest, oldest first.
  const std::deque<Pass>& passes() const { return passes_; }

  /// These are of all passes.
  const Histogram& latency() const { return latency_; }
  const Histogram& wall() const { return wall_; }
  Microseconds median(Part part) const;

  /// These are of the newest pass.
  Timing newest() const { return empty() ? Timing{} : passes_.back().timing; }
  bool simulated() const { return newest().simulated; }
  Basis basis() const { return simulated() ? Basis::kModelled : Basis::kMeasured; }

  /// Of the parts' medians.
  Microseconds total() const;

 private:
  std::string name_;
  std::deque<Pass> passes_;
  Histogram latency_;
  Histogram wall_;
  std::array<Histogram, kParts.size()> parts_;
};

}  // namespace inkling
