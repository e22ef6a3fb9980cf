// Times teaching, reports how well it took, and leaves the weights in build/bench for score.py.
#include <benchmark/benchmark.h>

#include <fstream>

#include "core/teaching/teaching.h"
#include "tests/core/teaching/novelties.h"

namespace inkling {
namespace {

void teach_shapes(benchmark::State& state) {
  ModelBundle taught = shipped_bundle();
  const Lessons lessons = novel_lessons(static_cast<int>(state.range(0)));
  for ([[maybe_unused]] auto round : state) taught = teach(shipped_bundle(), lessons).value_or(taught);
  state.counters["suggested"] = share_suggested(taught, 2000 / static_cast<int>(lessons.size()));
  std::ofstream(INKLING_BENCH_FOLDER "/taught-" + std::to_string(lessons.size()) + ".safetensors",
                std::ios::binary)
      << weights_file(taught);
}
BENCHMARK(teach_shapes)
    ->Arg(1)
    ->Arg(kNovelties)
    ->Arg(100)
    ->Iterations(1)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace inkling
