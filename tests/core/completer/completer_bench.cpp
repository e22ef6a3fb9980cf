// The completer's own time on the host: a whole completion, less the backend's passes.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "core/shapes/sampler.h"
#include "tests/core/completer/cases.h"
#include "tests/grids.h"

namespace inkling {
namespace {

class Metered : public Predictor {
 public:
  const std::vector<std::string>& labels() const override { return backend_->labels(); }
  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    backend_->predict(queries, predictions);
    spent += backend_->timing().wall;
  }

  Microseconds spent{};

 private:
  std::unique_ptr<Backend> backend_ = shipped_backend();
};

template <typename MakeInk>
void time_completer(benchmark::State& state, MakeInk make_ink) {
  const Completer completer(shipped_library());
  Metered backend;
  Random random(1);
  std::vector<double> own;
  for (auto _ : state) {
    const Example example = make_ink(random);
    backend.spent = {};
    const auto start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(completer.complete(backend, example.ink, {.order = example.order}));
    own.push_back(Microseconds(std::chrono::steady_clock::now() - start - backend.spent).count());
  }
  std::ranges::sort(own);
  state.counters["own_p50_us"] = own[own.size() / 2];
  state.counters["own_p99_us"] = own[own.size() * 99 / 100];
}

void complete_a_drawing(benchmark::State& state) {
  const Sampler sampler(shipped_library());
  time_completer(state, [&](Random& random) { return sampler.sample(random); });
}

void complete_noise(benchmark::State& state) {
  time_completer(state, [](Random& random) { return Example{random_grid(random, random.uniform()), {}}; });
}

BENCHMARK(complete_a_drawing)->Unit(benchmark::kMicrosecond)->Iterations(3000);
BENCHMARK(complete_noise)->Unit(benchmark::kMicrosecond)->Iterations(3000);

}  // namespace
}  // namespace inkling
