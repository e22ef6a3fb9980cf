#include "app/state/what_if/subject.h"

#include <algorithm>

#include "core/compiler/workload.h"
#include "core/model/pass.h"

namespace inkling::what_if {

using namespace estimate;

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
  passes.hinted = pass_workload(*model_, PassKind::kHinted, query, pass.activations());
  passes.layers = model_->config().layers;
  passes.labels = static_cast<int>(model_->labels().size());
  for (int layer = 0; layer < passes.layers; ++layer)
    std::ranges::move(attention_workload(*model_, layer), std::back_inserter(passes.attention));
  for (const Model& narrow : narrow_models_) {
    Prediction prediction;
    Pass(narrow).run(query, prediction);
    passes.narrow_weights.push_back(difference(query.ink, prediction, reference, passes.labels));
  }
  return passes;
}

Stage gemm(std::string name, std::int64_t m, std::int64_t n, std::int64_t k) {
  return {std::move(name), {.rows = m, .depth = k, .columns = n}};
}

}  // namespace inkling::what_if
