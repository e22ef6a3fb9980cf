// The latency table, which the dock shows and `inkling-cli bench` prints.
#pragma once

#include <span>

#include "app/state/comparison/record.h"

namespace inkling {

using Records = std::span<const Record* const>;

inline constexpr std::array kPercentiles{50, 95, 99};

struct TableRow {
  const Record* record = nullptr;
  /// The row under a simulated backend's own, for the time that simulating it took.
  bool simulation = false;
  Basis basis = Basis::kMeasured;
  std::array<Microseconds, kPercentiles.size()> times{};

  /// One for each of kTableHeadings.
  std::vector<std::string> cells() const;
};

inline constexpr std::array<std::string_view, 6> kTableHeadings{"One pass", "Time is", "p50",
                                                                "p95",      "p99",     "Passes"};

/// None if the record is empty.
std::vector<TableRow> table_rows(const Record& record);

/// The table and each backend's parts, in aligned columns.
std::string table_text(Records records);

/// CSV, by RFC 4180. A column's name says its unit, and whether it is measured or modelled.
std::string table_csv(Records records);
/// A line for each pass that the records have kept.
std::string passes_csv(Records records);

}  // namespace inkling
