#include <benchmark/benchmark.h>

#include "core/model/pass.h"
#include "tests/core/model/reference.h"
#include "tests/grids.h"

namespace inkling {
namespace {

void naming_pass(benchmark::State& state) {
  const auto set = static_cast<InstructionSet>(state.range(0));
  const Model model = scrambled_model({}, kMaxLabels);
  Pass pass(model, set);
  pass.freeze_weights();
  Random random(1);
  const Query query{random_grid(random, 0.1F), {}, picture({"", ".##", "..#"})};
  Prediction prediction;
  for ([[maybe_unused]] auto round : state) pass.run(query, prediction);
  state.SetLabel(std::string(to_string(set)));
}
BENCHMARK(naming_pass)
    ->DenseRange(0, static_cast<int>(supported_instruction_sets().back()))
    ->Unit(benchmark::kMicrosecond);

void read_shipped_model(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(shipped_model());
}
BENCHMARK(read_shipped_model)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace inkling
