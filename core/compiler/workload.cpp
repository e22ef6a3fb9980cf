#include "core/compiler/workload.h"

namespace inkling::estimate {
namespace {

constexpr VectorWork kAdd{.rows = 1, .sweeps = 1, .reads = 2 * kWidth};
constexpr VectorWork kAddAndNorm{.rows = 1, .sweeps = 4, .reads = 5 * kWidth};

std::vector<std::uint16_t> nonzero_rows(const Activation& activation) {
  std::vector<std::uint16_t> columns(activation.columns());
  for (int column = 0; column < activation.columns(); ++column) {
    for (int token = 0; token < kTokens; ++token) {
      if (activation(token, column) != 0) columns[column] |= 1U << token;
    }
  }
  return columns;
}

}  // namespace

std::vector<Stage> attention_block(const Config& config, int batch) {
  const Product square{kTokens * batch, kWidth, kWidth};
  const int head_width = kWidth / config.heads;
  const int heads = config.heads * batch;
  const VectorWork softmax{.rows = config.heads, .sweeps = 3, .reads = 3 * kTokens};
  return {{"keys and queries", {kTokens * batch, kWidth, 2 * kWidth}},
          {"scores", {kTokens, head_width, kTokens, heads}},
          {"values", square, softmax},
          {"mix", {kTokens, kTokens, head_width, heads}},
          {"projection", square}};
}

std::vector<Stage> naming_pass(const Model& model, const Activations& activations, int batch) {
  const int rows = kTokens * batch;
  const int hidden = model.config().hidden;
  std::vector<Stage> stages{
      {"embedding", {rows, kSide, kWidth, 1, false, nonzero_rows(activations.ink)}, {}, kAdd}};
  for (const LayerActivations& layer : activations.layers) {
    for (const Stage& stage : attention_block(model.config(), batch)) stages.push_back(stage);
    stages.back().after = kAddAndNorm;
    stages.push_back({"expand", {rows, kWidth, hidden, 1, true}});
    stages.push_back(
        {"contract", {rows, hidden, kWidth, 1, true, nonzero_rows(layer.hidden)}, {}, kAddAndNorm});
  }
  stages.push_back({"cells", {rows, kWidth, kSide, 1, true}});
  stages.push_back({"label scores", {batch, kWidth, model.tensors().label_table.rows, 1, true}});
  return stages;
}

}  // namespace inkling::estimate
