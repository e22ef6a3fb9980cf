#include "app/state/what_if/subject.h"

#include <algorithm>
#include <numeric>

#include "backends/systolic/brief.h"
#include "core/compiler/programs.h"
#include "core/compiler/workload.h"
#include "core/completer/completer.h"
#include "core/model/pass.h"
#include "core/shapes/sampler.h"

namespace inkling::what_if {

using namespace estimate;

namespace {

/// A completion's passes are brief, so what they send depends on the drawing.
serial::Transfer transfer_of(const Query& query, const Prediction& prediction, int labels) {
  const tpu::Bytes input = tpu::encode_query(query);
  const auto bytes = static_cast<int>(input.size());
  const auto zeros = static_cast<int>(std::ranges::count(input, 0));
  const auto cells = static_cast<int>(std::ranges::count_if(
      prediction.probabilities, [](float chance) { return chance > tpu::kFaintestCell; }));
  if (query.hint) return {bytes, 0, kCells, {{bytes - zeros, cells}}};
  return {bytes, 0, kCells + 1 + labels, {{bytes - zeros, cells + 1 + std::min(labels, tpu::kBestScores)}}};
}

/// As many as a completion takes at the most, the best first. It gives a nameless figure none.
std::vector<Label> hints_after(const Prediction& naming, int labels) {
  std::vector<Label> hints(labels);
  std::iota(hints.begin(), hints.end(), 0);
  if (labels > 1) std::erase(hints, kUnnamed);
  std::ranges::stable_sort(hints, std::greater(), [&](Label label) { return naming.scores[label]; });
  hints.resize(std::min(hints.size(), kHintedPasses));
  return hints;
}

}  // namespace

PassProfiler::PassProfiler(std::shared_ptr<const Model> model) : model_(std::move(model)) {
  for (const PrecisionEntry& entry : kPrecisions)
    narrow_models_.push_back(with_precision(*model_, entry.precision));
}

DrawingPasses PassProfiler::profile(const Query& query) const {
  Pass pass(*model_);
  Prediction reference;
  pass.run(query, reference);

  DrawingPasses passes;
  passes.naming = pass_workload(*model_, PassKind::kNaming, query, pass.activations());
  passes.layers = model_->config().layers;
  const auto labels = static_cast<int>(model_->labels().size());
  passes.transfers.push_back(transfer_of(query, reference, labels));
  Prediction prediction;
  for (const Label hint : hints_after(reference, labels)) {
    const Query hinted{query.ink, hint, query.pen};
    pass.run(hinted, prediction);
    passes.transfers.push_back(transfer_of(hinted, prediction, labels));
    if (passes.hinted.empty())
      passes.hinted = pass_workload(*model_, PassKind::kHinted, hinted, pass.activations());
  }
  std::ranges::reverse(std::span(passes.transfers).subspan(1));  // The driver asks for the likeliest last.
  for (int layer = 0; layer < passes.layers; ++layer)
    std::ranges::move(attention_workload(*model_, layer), std::back_inserter(passes.attention));
  for (const Model& narrow : narrow_models_) {
    Pass(narrow).run(query, prediction);
    passes.narrow_weights.push_back(difference(query.ink, prediction, reference, labels));
  }
  return passes;
}

Stage gemm(std::string name, std::int64_t m, std::int64_t n, std::int64_t k) {
  return {std::move(name), {.rows = m, .depth = k, .columns = n}};
}

}  // namespace inkling::what_if
