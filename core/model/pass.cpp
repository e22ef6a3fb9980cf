#include "core/model/pass.h"

#include "core/error.h"

namespace inkling {
namespace {

/// [n, 64] * [64, 64]
std::vector<float> product(std::span<const float> table, std::span<const float> weights) {
  std::vector<float> result(table.size());
  for (std::size_t row = 0; row < table.size(); row += kWidth) {
    for (int k = 0; k < kWidth; ++k) {
      const float factor = table[row + k];
      for (int column = 0; column < kWidth; ++column)
        result[row + column] += factor * weights[k * kWidth + column];
    }
  }
  return result;
}

}  // namespace

Pass::Pass(const Model& model, InstructionSet set)
    : model_(&model), kernels_(kernels_for<ForwardKernels>(set)), activations_(model.config()) {}

void Pass::freeze_weights() {
  const Model& model = *model_;
  const Tensors& tensors = model.tensors();
  folded_.clear();
  for (const Tensor weights : {tensors.layers[0].query, tensors.layers[0].key, tensors.layers[0].value}) {
    const auto fold = [&](Tensor table) { return product(model[table], model[weights]); };
    folded_.push_back({fold(tensors.embedding), fold(tensors.pen_embedding), fold(tensors.position),
                       fold(tensors.label_table)});
  }
}

void Pass::run(const Query& query, Prediction& prediction, const AttentionBlock& attention) {
  const Model& model = *model_;
  if (query.hint && (*query.hint < 0 || *query.hint >= std::ssize(model.labels()))) {
    throw Error("the model has no label " + std::to_string(*query.hint));
  }
  const Tensors& tensors = model.tensors();
  kernels_.read_ink(query.ink, activations_.ink);
  kernels_.embed({model[tensors.embedding].data(), model[tensors.pen_embedding].data(),
                  model[tensors.position].data(), model[tensors.label_table].data()},
                 query, activations_.ink, activations_.embedded);
  for (int layer = 0; layer < model.config().layers; ++layer) {
    if (attention) {
      attention(layer, activations_.input_of(layer), activations_.layers[layer].projected);
    } else {
      project(layer, query);
      kernels_.attend(model, layer, activations_);
    }
    kernels_.feed_forward(model, layer, activations_);
  }
  kernels_.predict_cells(model, activations_, prediction);
  prediction.finished = 0;
  prediction.scores.fill(0);
  if (!query.hint) kernels_.name(model, activations_, prediction);
}

void Pass::project(int layer, const Query& query) {
  if (layer > 0 || folded_.empty()) return kernels_.project(*model_, layer, activations_);
  kernels_.embed(folded_[0], query, activations_.ink, activations_.layers[0].query);
  kernels_.embed(folded_[1], query, activations_.ink, activations_.layers[0].key);
  kernels_.embed(folded_[2], query, activations_.ink, activations_.layers[0].value);
}

}  // namespace inkling
