#include <benchmark/benchmark.h>

#include "backends/systolic/driver.h"
#include "core/compiler/compiler.h"
#include "core/tpu/trace.h"
#include "tests/grids.h"

namespace inkling::tpu {
namespace {

Bytes naming_input() {
  Random random(1);
  return encode_query({.ink = random_grid(random, 0.15F), .hint = {}});
}

void simulate_naming_pass(benchmark::State& state) {
  const auto image = std::make_shared<const Image>(compile(shipped_model()));
  const Bytes input = naming_input();
  double cycles = 0;
  while (state.KeepRunning()) {
    Machine machine(image, naming_program(*image), input);
    machine.run();
    cycles += machine.cycles();
  }
  state.counters["cycles"] = benchmark::Counter(cycles, benchmark::Counter::kIsRate);
}
BENCHMARK(simulate_naming_pass)->Unit(benchmark::kMicrosecond);

void trace_naming_pass(benchmark::State& state) {
  const auto image = std::make_shared<const Image>(compile(shipped_model()));
  const Bytes input = naming_input();
  while (state.KeepRunning()) benchmark::DoNotOptimize(trace(image, naming_program(*image), input));
}
BENCHMARK(trace_naming_pass)->Unit(benchmark::kMicrosecond);

void compile_shipped_model(benchmark::State& state) {
  const Model model = shipped_model();
  while (state.KeepRunning()) benchmark::DoNotOptimize(compile(model));
}
BENCHMARK(compile_shipped_model)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace inkling::tpu
