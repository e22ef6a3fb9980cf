#include "app/state/comparison/report.h"

#include "app/state/comparison/text_table.h"
#include "app/state/session/text.h"
#include "core/csv.h"

namespace inkling {
namespace {

using Line = std::vector<std::string>;

constexpr auto kPartColumns =
    "host_measured_us,wire_out_modelled_us,chip_modelled_us,wire_back_modelled_us,remainder_measured_us";

std::string parts_text(Records records) {
  std::vector<Line> lines{{"Where the time goes"}, {""}};
  for (const Part part : kParts) {
    lines[0].emplace_back(to_string(part));
    lines[1].emplace_back(to_string(basis_of(part)));
  }
  for (const Record* record : records) {
    if (record->empty()) continue;
    Line& line = lines.emplace_back(Line{record->name()});
    for (const Part part : kParts) {
      const Microseconds time = record->median(part);
      line.push_back(time.count() > 0 ? text::duration(time) : "-");
    }
  }
  return aligned(lines, 1);
}

/// As the CSV's `time_of` column has it.
std::string id_of(Span span, TableRow::Kind kind) {
  constexpr std::array kOfAPass{"pass", "host", "simulation"};
  constexpr std::array kOfACompletion{"completion", "completion_host", "completion_simulation"};
  return (span == Span::kPass ? kOfAPass : kOfACompletion)[static_cast<int>(kind)];
}

std::string field(Microseconds time) { return ',' + text::fixed(time.count(), 3); }

std::string chip_fields(const Timing& timing) {
  if (!timing.chip) return ",,";
  return ',' + std::to_string(timing.chip->cycles.count()) + ',' + std::to_string(timing.chip->baud);
}

}  // namespace

std::vector<std::string> TableRow::cells() const {
  const std::array<std::string, 3> names{record->name(), "  and the host", "  simulating it"};
  Line line{names[static_cast<int>(kind)], std::string(to_string(basis))};
  for (const Microseconds time : times) line.push_back(text::duration(time));
  line.push_back(text::count(record->count()));
  return line;
}

std::vector<std::string> table_headings(Span span) {
  const bool pass = span == Span::kPass;
  return {pass ? "One pass" : "A completion", "Time is", "p50", "p95", "p99", pass ? "Passes" : "Count"};
}

std::vector<TableRow> table_rows(const Record& record) {
  const auto percentiles = [](const Histogram& histogram) {
    decltype(TableRow::times) times{};
    for (std::size_t n = 0; n < times.size(); ++n) times[n] = histogram.percentile(kPercentiles[n]);
    return times;
  };
  std::vector<TableRow> rows;
  using enum TableRow::Kind;
  if (!record.empty()) rows.push_back({&record, kLatency, record.basis(), percentiles(record.latency())});
  if (record.leaves_out_host())
    rows.push_back({&record, kHost, Basis::kMeasured, percentiles(record.part(Part::kHost))});
  if (record.simulated())
    rows.push_back({&record, kSimulation, Basis::kMeasured, percentiles(record.wall())});
  return rows;
}

std::string table_text(Records records) {
  std::vector<Line> lines{table_headings(records.empty() ? Span::kPass : records.front()->source().span)};
  for (const Record* record : records) {
    for (const TableRow& row : table_rows(*record)) lines.push_back(row.cells());
  }
  return aligned(lines, 2) + '\n' + parts_text(records);
}

std::string table_csv(Records records) {
  std::string csv =
      std::string("backend,time_of,basis,passes,p50_us,p95_us,p99_us,") + kPartColumns + ",cycles,baud\r\n";
  for (const Record* record : records) {
    for (const TableRow& row : table_rows(*record)) {
      const bool has_parts = row.kind == TableRow::Kind::kLatency;
      csv += csv_field(record->name()) + ',' + id_of(record->source().span, row.kind) + ',';
      csv += std::string(to_string(row.basis)) + "," + std::to_string(record->count());
      for (const Microseconds time : row.times) csv += field(time);
      for (const Part part : kParts) csv += has_parts ? field(record->median(part)) : ",";
      csv += chip_fields(has_parts ? record->newest() : Timing{}) + "\r\n";
    }
  }
  return csv;
}

std::string passes_csv(Records records) {
  std::string csv =
      std::string("backend,snapshot,simulated,wall_measured_us,") + kPartColumns + ",cycles,baud\r\n";
  for (const Record* record : records) {
    for (const auto& [snapshot, timing] : record->passes()) {
      csv += csv_field(record->name()) + "," + std::to_string(snapshot) +
             (timing.simulated ? ",true" : ",false");
      csv += field(timing.wall);
      for (const Part part : kParts) csv += field(time_of(part, timing));
      csv += chip_fields(timing) + "\r\n";
    }
  }
  return csv;
}

}  // namespace inkling
