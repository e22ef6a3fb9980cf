#include <spdlog/spdlog.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/state/comparison/verdict.h"
#include "app/state/session/text.h"
#include "backends/registry.h"
#include "core/error.h"
#include "core/shapes/sampler.h"

namespace inkling::cli {
namespace {

struct Arguments {
  float seconds = 2;
  bool compare = false;
  bool json = false;
  bool csv = false;
};

struct Benched {
  std::string id;
  std::string detail;
  Record record;
};

std::vector<Query> sample_queries() {
  const Sampler sampler(shipped_library());
  Random random(1);
  std::vector<Query> queries(256);
  for (Query& query : queries) query.ink = sampler.sample(random).ink;
  return queries;
}

Benched time_passes(std::string_view id, Backend& backend, std::span<const Query> queries,
                    std::chrono::duration<float> duration) {
  Prediction prediction;
  backend.predict(queries.first(1), {&prediction, 1});  // Connects and uploads, if need be.
  Record record(backend.name());
  const auto start = std::chrono::steady_clock::now();
  do {
    backend.predict(queries.subspan(record.count() % queries.size(), 1), {&prediction, 1});
    record.add(record.count(), backend.timing());
  } while (std::chrono::steady_clock::now() - start < duration);
  return {std::string(id), backend.state().detail, std::move(record)};
}

/// One after another, so that none takes processor time from another.
std::vector<Benched> time_backends(const Arguments& arguments, const SharedOptions& shared) {
  const auto model = shared.load_model();
  const std::vector<Query> queries = sample_queries();
  std::vector<Benched> results;
  for (const BackendEntry& entry : registered_backends()) {
    const bool chosen = entry.id == shared.backend;
    if (!chosen && !arguments.compare) continue;
    try {
      const auto backend = arguments.compare ? create_backend(entry.id, shared.backend_options(model))
                                             : shared.create_backend(model);
      results.push_back(
          time_passes(entry.id, *backend, queries, std::chrono::duration<float>(arguments.seconds)));
    } catch (const Error& error) {
      if (chosen || !shared.port.empty()) throw;
      spdlog::warn("{} is left out: {}", entry.title, error.what());
    }
  }
  return results;
}

Json figures_of(const Benched& result) {
  const Record& record = result.record;
  Json figures{{"backend", result.id}, {"detail", result.detail}, {"passes", record.count()}};
  for (const int percent : kPercentiles)
    figures[fmt::format("p{}_us", percent)] = record.wall().percentile(percent).count();
  figures.update({{"simulated", record.simulated()}, {"host_us", record.median(Part::kHost).count()}});
  if (const auto chip = record.newest().chip) {
    figures.update({{"cycles", chip->cycles.count()},
                    {"macs", chip->macs},
                    {"utilisation", chip->utilisation()},
                    {"baud", chip->baud},
                    {"wire_out_us", chip->wire_out.count()},
                    {"wire_back_us", chip->wire_back.count()},
                    {"pin_to_pin_us", chip->pin_to_pin().count()}});
  }
  return figures;
}

std::string description_of(const Benched& result) {
  std::string line = result.record.name() + ": " + result.detail;
  if (const auto chip = result.record.newest().chip) {
    line += "\n  " + text::count(chip->cycles.count()) + " cycles for " + text::count(chip->macs) +
            " multiply-accumulates: " + text::fixed(100 * chip->utilisation(), 1) + "% of the array in use";
  }
  return line;
}

void bench(const Arguments& arguments, const SharedOptions& shared) {
  const std::vector<Benched> results = time_backends(arguments, shared);
  std::vector<const Record*> records;
  records.reserve(results.size());
  for (const Benched& result : results) records.push_back(&result.record);

  if (arguments.json) {
    for (const Benched& result : results) std::cout << figures_of(result).dump() << '\n';
  } else if (arguments.csv) {
    std::cout << table_csv(records);
  } else {
    for (const Benched& result : results) std::cout << description_of(result) << '\n';
    std::cout << '\n' << table_text(records);
    if (const std::string sentences = verdict(records); !sentences.empty())
      std::cout << '\n' << sentences << '\n';
  }
}

}  // namespace

void add_bench(CLI::App& app, SharedOptions& shared) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand("bench", "Time a naming pass");
  command.add_option("--seconds", arguments->seconds, "How long to run each backend")->check(within(0, 600));
  command.add_flag("--compare", arguments->compare, "Time every backend that is available");
  command.add_flag("--json", arguments->json, "Print a JSON object for each backend, one a line");
  command.add_flag("--csv", arguments->csv, "Print the table as CSV")->excludes("--json");
  shared.add_model_and_backend(command);
  command.callback([arguments, &shared] { bench(*arguments, shared); });
}

}  // namespace inkling::cli
