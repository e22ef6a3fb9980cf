#include "tests/core/model/reference.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.h"

namespace inkling {
namespace {

template <typename Entry>
Table tabulate(std::size_t rows, std::size_t columns, Entry entry) {
  Table table(rows, std::vector<double>(columns));
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) table[row][column] = entry(row, column);
  }
  return table;
}

Table operator*(const Table& a, const Table& b) {
  return tabulate(a.size(), b[0].size(), [&](int row, int column) {
    double sum = 0;
    for (std::size_t k = 0; k < b.size(); ++k) sum += a[row][k] * b[k][column];
    return sum;
  });
}

/// A single row is added to every row.
Table operator+(const Table& a, const Table& b) {
  return tabulate(a.size(), a[0].size(),
                  [&](int row, int column) { return a[row][column] + b[row % b.size()][column]; });
}

Table transposed(const Table& a) {
  return tabulate(a[0].size(), a.size(), [&](int row, int column) { return a[column][row]; });
}

Table columns_of(const Table& a, int first, int count) {
  return tabulate(a.size(), count, [&](int row, int column) { return a[row][first + column]; });
}

Table scaled(const Table& a, double factor) {
  return tabulate(a.size(), a[0].size(), [&](int row, int column) { return a[row][column] * factor; });
}

/// `of_head(head)` for each head, side by side.
template <typename OfHead>
Table by_head(const Config& config, OfHead of_head) {
  Table all(kTokens);
  for (int head = 0; head < config.heads; ++head) {
    const Table part = of_head(head);
    for (int row = 0; row < kTokens; ++row)
      all[row].insert(all[row].end(), part[row].begin(), part[row].end());
  }
  return all;
}

Table softmax(Table scores) {
  for (auto& row : scores) {
    for (double& score : row) score = std::exp(score);
    const double total = std::reduce(row.begin(), row.end());
    for (double& score : row) score /= total;
  }
  return scores;
}

Table norm(Table x, const Table& gain, const Table& bias) {
  for (auto& row : x) {
    const double mean = std::reduce(row.begin(), row.end()) / kWidth;
    for (double& value : row) value -= mean;
    const double variance = std::inner_product(row.begin(), row.end(), row.begin(), 0.0) / kWidth;
    for (int column = 0; column < kWidth; ++column) {
      row[column] *= gain[0][column] / std::sqrt(variance + kNormEpsilon);
    }
  }
  return x + bias;
}

Table relu(const Table& x) {
  return tabulate(x.size(), x[0].size(), [&](int row, int column) { return std::max(x[row][column], 0.0); });
}

Table plane(const Grid& grid) {
  return tabulate(kSide, kSide, [&](int y, int x) { return grid.test({x, y}); });
}

Table run(const Operation& operation, const Model& model, const Query& query,
          const std::vector<Table>& earlier) {
  const auto table_of = [&](Tensor tensor) {
    return tabulate(tensor.rows, tensor.columns,
                    [&](int row, int column) { return model[tensor][row * tensor.columns + column]; });
  };
  const Table none;
  const Table& x = operation.x == Operation::kNone ? none : earlier[operation.x];
  const Table& y = operation.y == Operation::kNone ? none : earlier[operation.y];
  const Table weights = table_of(operation.weights);
  const Table bias = table_of(operation.bias);
  const Config& config = model.config();
  const auto part = [&](const Table& table, int head) {
    const int width = static_cast<int>(table[0].size()) / config.heads;
    return columns_of(table, head * width, width);
  };

  using enum Operation::Kind;
  switch (operation.kind) {
    case kInk:
      return plane(query.ink);
    case kPen:
      return plane(query.pen);
    case kLinear:
      return bias.empty() ? x * weights : x * weights + bias;
    case kAdd:
      return x + y;
    case kAddWeights:
      return x + weights;
    case kAddHint:
      return x + Table{weights[1 + query.hint.value_or(0)]};
    case kScores:
      return scaled(by_head(config, [&](int head) { return part(x, head) * transposed(part(y, head)); }),
                    1 / std::sqrt(config.head_width()));
    case kSoftmax:
      return by_head(config, [&](int head) { return softmax(part(x, head)); });
    case kMix:
      return by_head(config, [&](int head) { return part(x, head) * part(y, head); });
    case kRelu:
      return relu(x);
    case kNorm:
      return norm(x, weights, bias);
    case kMean:
      return Table{std::vector(kTokens, 1.0 / kTokens)} * x;
    case kLabelScores:
      return x * transposed(weights) + bias;
  }
  return {};
}

}  // namespace

ReferencePass reference_pass(const Model& model, const Query& query) {
  const std::vector<Operation> operations =
      network(model, query.hint ? PassKind::kHinted : PassKind::kNaming);
  ReferencePass pass;
  for (const Operation& operation : operations)
    pass.results.push_back(run(operation, model, query, pass.results));
  pass.logits = pass.results[find(operations, "cells")];
  if (!query.hint) pass.scores = pass.results[find(operations, "label scores")][0];
  for (int layer = 0; layer < model.config().layers; ++layer) {
    for (int head = 0; head < model.config().heads; ++head) {
      pass.attention.push_back(
          columns_of(pass.results[find(operations, "softmax", layer)], head * kTokens, kTokens));
    }
  }
  return pass;
}

Model scrambled_model(Config config, int labels, std::uint64_t seed) {
  std::vector<std::string> names(labels);
  for (int label = 0; label < labels; ++label) names[label] = "shape " + std::to_string(label);
  Model model = random_model(config, names, seed);
  Random random(seed, 1);
  for (float& weight : model.weights()) weight += random.normal(0.08F);
  return model;
}

}  // namespace inkling
