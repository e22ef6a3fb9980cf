// What one backend's naming passes, or its whole completions, have cost.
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

/// What is timed: a naming pass, or all that the user waits for.
enum class Span { kPass, kCompletion };
inline constexpr std::array kSpans{Span::kPass, Span::kCompletion};

/// What a record's times are of.
struct RecordSource {
  std::string name;    ///< The backend's, such as "FPGA (virtual)".
  std::string noun{};  ///< As the registry gives it, such as "the TPU".
  Span span = Span::kPass;
  Offload offload = Offload::kModel;
};

/// Its memory does not grow with the passes.
class Record {
 public:
  static constexpr std::size_t kKeptPasses = 1000;

  struct Pass {
    std::int64_t snapshot = 0;
    Timing timing;
  };

  Record() = default;
  explicit Record(RecordSource source) : source_(std::move(source)) {}

  void add(std::int64_t snapshot, const Timing& timing);

  const RecordSource& source() const { return source_; }
  const std::string& name() const { return source_.name; }
  std::int64_t count() const { return wall_.count(); }
  bool empty() const { return count() == 0; }
  /// The newest, oldest first.
  const std::deque<Pass>& passes() const { return passes_; }

  /// These are of all passes.
  const Histogram& latency() const { return latency_; }
  const Histogram& wall() const { return wall_; }
  const Histogram& pin_to_pin() const { return pin_to_pin_; }  ///< Modelled. Empty if there is no chip.
  const Histogram& part(Part which) const { return parts_[static_cast<int>(which)]; }
  Microseconds median(Part which) const { return part(which).percentile(50); }

  /// These are of the newest pass.
  Timing newest() const { return empty() ? Timing{} : passes_.back().timing; }
  bool simulated() const { return newest().simulated; }
  Basis basis() const { return simulated() ? Basis::kModelled : Basis::kMeasured; }

  /// Whether the host does a real share of the work beside a chip: the completer's, or the rest of the
  /// network.
  bool host_takes_part() const;
  /// Whether latency() then leaves that share out, as it does when it is modelled.
  bool leaves_out_host() const { return simulated() && host_takes_part(); }

  /// Of the parts' medians.
  Microseconds total() const;

 private:
  RecordSource source_;
  std::deque<Pass> passes_;
  Histogram latency_;
  Histogram wall_;
  Histogram pin_to_pin_;
  std::array<Histogram, kParts.size()> parts_;
};

}  // namespace inkling
