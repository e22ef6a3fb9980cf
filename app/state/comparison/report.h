// The latency table, which the dock shows and `inkling-cli bench` prints.
#pragma once

#include <span>

#include "app/state/comparison/record.h"

namespace inkling {

using Records = std::span<const Record* const>;

inline constexpr std::array kPercentiles{50, 95, 99};

struct TableRow {
  /// A simulated backend's modelled row is followed by measured ones: the host's share if that is left out,
  /// and the time that simulating took.
  enum class Kind { kLatency, kHost, kSimulation };

  const Record* record = nullptr;
  Kind kind = Kind::kLatency;
  Basis basis = Basis::kMeasured;
  std::array<Microseconds, kPercentiles.size()> times{};

  /// One for each of table_headings().
  std::vector<std::string> cells() const;
};

std::vector<std::string> table_headings(Span span);

/// None if the record is empty.
std::vector<TableRow> table_rows(const Record& record);

/// The table and each backend's parts, in aligned columns. The records are of one span.
std::string table_text(Records records);

/// CSV, by RFC 4180. A column's name says its unit, and whether it is measured or modelled.
std::string table_csv(Records records);
/// A line for each pass that the records have kept.
std::string passes_csv(Records records);

}  // namespace inkling
