#include <benchmark/benchmark.h>

#include "resources/programs.h"
#include "tests/core/tpu/text/running.h"

namespace inkling::tpu {
namespace {

void assemble_and_run_64x64x64(benchmark::State& state) {
  const auto programs = resources::programs();
  const std::string_view text = *std::ranges::find(programs, "A 64x64x64 product", resources::title_of);
  while (state.KeepRunning()) {
    const Assembly assembly = assemble(text);
    for (int n = 0; n < std::ssize(assembly.data); ++n) benchmark::DoNotOptimize(simulate(assembly, n));
  }
}
BENCHMARK(assemble_and_run_64x64x64)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace inkling::tpu
