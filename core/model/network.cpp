#include "core/model/network.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/error.h"

namespace inkling {
namespace {

using enum Operation::Kind;

/// Lists operations and works out their shapes. Each call returns a place in the list, which stands for
/// that operation's result.
class OperationList {
 public:
  explicit OperationList(const Config& config) : config_(config) {}

  void enter_layer(int layer) { layer_ = layer; }
  std::vector<Operation> take() { return std::move(operations_); }

  int input(Operation::Kind kind, std::string_view name) {
    return append({.kind = kind, .name = name, .rows = kTokens, .columns = kSide});
  }
  int linear(std::string_view name, int x, Tensor weights, Tensor bias = {}) {
    return multiply({.kind = kLinear, .name = name, .x = x, .weights = weights, .bias = bias},
                    {kTokens, weights.rows, weights.columns, 1});
  }
  int scores(int queries, int keys) {
    return multiply({.kind = kScores, .name = "scores", .x = queries, .y = keys},
                    {kTokens, config_.head_width(), kTokens, config_.heads});
  }
  int mix(int shares, int values) {
    return multiply({.kind = kMix, .name = "mix", .x = shares, .y = values},
                    {kTokens, kTokens, config_.head_width(), config_.heads});
  }
  int label_scores(int x, Tensor table, Tensor bias) {
    return multiply({.kind = kLabelScores, .name = "label scores", .x = x, .weights = table, .bias = bias},
                    {1, kWidth, table.rows, 1});
  }
  int add(std::string_view name, int x, int y) { return map({.kind = kAdd, .name = name, .x = x, .y = y}); }
  int add_weights(std::string_view name, int x, Tensor weights) {
    return map({.kind = kAddWeights, .name = name, .x = x, .weights = weights});
  }
  int add_hint(int x, Tensor table) {
    return map({.kind = kAddHint, .name = "hint", .x = x, .weights = table});
  }
  int softmax(int x) { return map({.kind = kSoftmax, .name = "softmax", .x = x}); }
  int relu(int x) { return map({.kind = kRelu, .name = "relu", .x = x}); }
  int norm(std::string_view name, int x, Tensor gain, Tensor bias) {
    return map({.kind = kNorm, .name = name, .x = x, .weights = gain, .bias = bias});
  }
  int mean(int x) { return append({.kind = kMean, .name = "mean", .x = x, .rows = 1, .columns = kWidth}); }

 private:
  int multiply(Operation operation, Operation::Product product) {
    operation.rows = product.rows;
    operation.columns = product.count * product.columns;
    operation.product = product;
    return append(operation);
  }

  /// For a result of the same shape as x.
  int map(Operation operation) {
    operation.rows = operations_[operation.x].rows;
    operation.columns = operations_[operation.x].columns;
    return append(operation);
  }

  int append(Operation operation) {
    operation.layer = layer_;
    operations_.push_back(operation);
    return static_cast<int>(operations_.size()) - 1;
  }

  Config config_;
  int layer_ = Operation::kNone;
  std::vector<Operation> operations_;
};

}  // namespace

std::vector<Operation> network(const Model& model, PassKind pass) {
  const Tensors& tensors = model.tensors();
  OperationList op(model.config());

  // Each of the grid's 16 rows becomes a token of 64 values.
  const int ink = op.input(kInk, "ink");                                      // [16, 16]
  const int pen = op.input(kPen, "pen");                                      // [16, 16]
  const int of_ink = op.linear("embedding", ink, tensors.embedding);          // [16, 64]
  const int of_pen = op.linear("pen embedding", pen, tensors.pen_embedding);  // [16, 64]
  int x = op.add("embedded", of_ink, of_pen);
  x = op.add_weights("position", x, tensors.position);
  if (pass == PassKind::kHinted) x = op.add_hint(x, tensors.label_table);

  for (int layer = 0; layer < model.config().layers; ++layer) {
    const LayerTensors& w = tensors.layers[layer];
    op.enter_layer(layer);

    // Attention: each token takes in a weighted mean of all tokens' values, once for each head.
    const int queries = op.linear("queries", x, w.query);                // [16, 64]
    const int keys = op.linear("keys", x, w.key);                        // [16, 64]
    const int values = op.linear("values", x, w.value);                  // [16, 64]
    const int shares = op.softmax(op.scores(queries, keys));             // [16, heads * 16]
    const int mixed = op.mix(shares, values);                            // [16, 64]
    const int projected = op.linear("projection", mixed, w.projection);  // [16, 64]
    x = op.add("attention residual", x, projected);
    x = op.norm("attention norm", x, w.attention_gain, w.attention_bias);

    // Feed-forward: each token by itself.
    const int hidden = op.relu(op.linear("expand", x, w.expand, w.expand_bias));        // [16, hidden]
    const int contracted = op.linear("contract", hidden, w.contract, w.contract_bias);  // [16, 64]
    x = op.add("feed-forward residual", x, contracted);
    x = op.norm("feed-forward norm", x, w.feed_forward_gain, w.feed_forward_bias);
  }
  op.enter_layer(Operation::kNone);

  // A logit for each cell, whose sigmoid is its probability. Then one for "finished", and one for each label.
  op.linear("cells", x, tensors.output, tensors.output_bias);  // [16, 16]
  if (pass == PassKind::kNaming) {
    op.label_scores(op.mean(x), tensors.label_table, tensors.label_bias);  // [1, 1 + labels]
  }
  return op.take();
}

int find(std::span<const Operation> operations, std::string_view name, int layer) {
  const auto found = std::ranges::find_if(operations, [&](const Operation& operation) {
    return operation.name == name && operation.layer == layer;
  });
  if (found == operations.end()) throw Error("the network has no operation '" + std::string(name) + "'");
  return static_cast<int>(found - operations.begin());
}

}  // namespace inkling
