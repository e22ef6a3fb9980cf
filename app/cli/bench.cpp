#include <spdlog/spdlog.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/state/comparison/trial.h"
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

/// The completions are timed for this share of the time, after the passes.
constexpr float kCompletionShare = 0.5F;
constexpr int kDrawings = 256;

struct Benched {
  std::string id;
  std::string detail;
  Record passes;
  Record completions;
};

std::vector<TimedWork> sample_drawings(const Library& library) {
  const Sampler sampler(library);
  const Complete complete = std::bind_front(&Completer::complete, Completer(library));
  Random random(1);
  std::vector<TimedWork> drawings;
  while (drawings.size() < kDrawings) {
    const Example example = sampler.sample(random);
    if (example.ink.empty()) continue;
    const Snapshot snapshot{.ink = example.ink, .order = example.order};
    Context context;
    context.order = example.order;
    drawings.push_back({snapshot.query(), [=](Backend& backend) {
                          return complete_and_time(complete, backend, snapshot, context);
                        }});
  }
  return drawings;
}

Record time_span(Backend& backend, const RecordSource& source, std::span<const TimedWork> drawings,
                 float seconds) {
  Record record(source);
  const auto start = std::chrono::steady_clock::now();
  do {
    const Trial trial = drawings[record.count() % drawings.size()].time(backend, source.span);
    record.add(record.count(), trial.of(source.span).value_or(Timing{}));
  } while (std::chrono::steady_clock::now() - start < std::chrono::duration<float>(seconds));
  return record;
}

Benched time_backend(const BackendEntry& entry, Backend& backend, Offload offload,
                     std::span<const TimedWork> drawings, float seconds) {
  drawings.front().time(backend, Span::kCompletion);  // Connects and uploads, if need be.
  const auto time = [&](Span span, float share) {
    return time_span(backend, {backend.name(), std::string(entry.noun), span, offload}, drawings,
                     share * seconds);
  };
  return {std::string(entry.id), backend.state().detail, time(Span::kPass, 1 - kCompletionShare),
          time(Span::kCompletion, kCompletionShare)};
}

/// One after another, so that none takes processor time from another.
std::vector<Benched> time_backends(const Arguments& arguments, const SharedOptions& shared) {
  const ModelBundle bundle = shared.load_bundle();
  const auto model = std::make_shared<const Model>(bundle.model);
  const BackendOptions options = shared.backend_options(model);
  const std::vector<TimedWork> drawings = sample_drawings(bundle.library());
  std::vector<Benched> results;
  for (const BackendEntry& entry : registered_backends()) {
    const bool chosen = entry.id == shared.backend;
    if (!chosen && !arguments.compare) continue;
    try {
      const auto backend =
          arguments.compare ? create_backend(entry.id, options) : shared.create_backend(model);
      results.push_back(time_backend(entry, *backend, options.offload, drawings, arguments.seconds));
    } catch (const Error& error) {
      if (chosen || !shared.port.empty()) throw;
      spdlog::warn("{} is left out: {}", entry.title, error.what());
    }
  }
  return results;
}

/// The wire's time depends on the drawing, so modelled times are medians too.
Json figures_of(const Benched& result) {
  const Record& passes = result.passes;
  const Record& completions = result.completions;
  Json figures{{"backend", result.id}, {"detail", result.detail}, {"passes", passes.count()}};
  for (const int percent : kPercentiles)
    figures[fmt::format("p{}_us", percent)] = passes.wall().percentile(percent).count();
  figures.update({{"simulated", passes.simulated()}, {"host_us", passes.median(Part::kHost).count()}});
  if (const auto chip = passes.newest().chip) {
    figures.update({{"cycles", chip->cycles.count()},
                    {"macs", chip->macs},
                    {"utilisation", chip->utilisation()},
                    {"baud", chip->baud},
                    {"wire_out_us", passes.median(Part::kWireOut).count()},
                    {"wire_back_us", passes.median(Part::kWireBack).count()},
                    {"pin_to_pin_us", passes.pin_to_pin().percentile(50).count()},
                    {"pin_to_pin_worst_us", passes.pin_to_pin().percentile(100).count()}});
  }
  figures["completions"] = completions.count();
  for (const int percent : kPercentiles)
    figures[fmt::format("completion_p{}_us", percent)] = completions.wall().percentile(percent).count();
  figures["completion_host_us"] = completions.median(Part::kHost).count();
  if (completions.newest().chip) {
    figures.update({{"completion_pin_to_pin_us", completions.pin_to_pin().percentile(50).count()},
                    {"completion_pin_to_pin_worst_us", completions.pin_to_pin().percentile(100).count()}});
  }
  return figures;
}

std::string description_of(const Benched& result) {
  std::string line = result.passes.name() + ": " + result.detail;
  if (const auto chip = result.passes.newest().chip) {
    line += "\n  " + text::count(chip->cycles.count()) + " cycles for " + text::count(chip->macs) +
            " multiply-accumulates: " + text::fixed(100 * chip->utilisation(), 1) + "% of the array in use";
  }
  return line;
}

void bench(const Arguments& arguments, const SharedOptions& shared) {
  const std::vector<Benched> results = time_backends(arguments, shared);
  std::vector<const Record*> records;
  for (const auto span : {&Benched::passes, &Benched::completions}) {
    for (const Benched& result : results) records.push_back(&(result.*span));
  }

  if (arguments.json) {
    for (const Benched& result : results) std::cout << figures_of(result).dump() << '\n';
  } else if (arguments.csv) {
    std::cout << table_csv(records);
  } else {
    for (const Benched& result : results) std::cout << description_of(result) << '\n';
    for (const Records span :
         {Records(records).first(results.size()), Records(records).last(results.size())}) {
      std::cout << '\n' << table_text(span);
      if (const std::string sentences = verdict(span); !sentences.empty())
        std::cout << '\n' << sentences << '\n';
    }
  }
}

}  // namespace

void add_bench(CLI::App& app, SharedOptions& shared) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand("bench", "Time a naming pass, and a whole completion");
  command.add_option("--seconds", arguments->seconds, "How long to run each backend")->check(within(0, 600));
  command.add_flag("--compare", arguments->compare, "Time every backend that is available");
  command.add_flag("--json", arguments->json, "Print a JSON object for each backend, one a line");
  command.add_flag("--csv", arguments->csv, "Print the table as CSV")->excludes("--json");
  shared.add_model_and_backend(command);
  command.callback([arguments, &shared] { bench(*arguments, shared); });
}

}  // namespace inkling::cli
