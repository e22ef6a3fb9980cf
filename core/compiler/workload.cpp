#include "core/compiler/workload.h"

#include <algorithm>
#include <functional>

namespace inkling::estimate {
namespace {

using enum Operation::Kind;
using Pattern = std::vector<std::uint16_t>;
static_assert(kTokens == kPatternRows);

/// Softmax and norm each go along a row this many times.
constexpr int kSweeps = 3;

Pattern pattern_of(int columns, const std::function<bool(int token, int column)>& nonzero) {
  Pattern pattern(columns);
  for (int column = 0; column < columns; ++column) {
    for (int token = 0; token < kTokens; ++token) pattern[column] |= nonzero(token, column) << token;
  }
  return pattern;
}

std::string name_of(const Operation& operation) {
  const std::string name(operation.name);
  return operation.layer == Operation::kNone ? name
                                             : "layer " + std::to_string(operation.layer + 1) + ": " + name;
}

void append(VectorWork& work, int sweeps, int reads) {
  work = {.rows = kTokens, .sweeps = work.sweeps + sweeps, .reads = work.reads + reads};
}

/// The operations from `first` to `last`. `zeros` gives the pattern of one's result.
Workload stages_of(std::span<const Operation> operations, int first, int last,
                   const std::function<Pattern(const Operation&)>& zeros) {
  Workload stages;
  for (const Operation& operation : operations.subspan(first, last - first + 1)) {
    if (const auto [rows, depth, columns, count] = operation.product; count > 0) {
      stages.push_back({name_of(operation),
                        {rows, depth, columns, count, operation.bias.size() > 0, operation.weights.size() > 0,
                         zeros(operations[operation.x])}});
    }
    switch (operation.kind) {
      case kAdd:  // Two products that are added are one deeper product, and the array adds them.
        if (operations[operation.x].kind == kLinear && operations[operation.y].kind == kLinear) break;
        [[fallthrough]];
      case kAddWeights:
      case kAddHint:
        append(stages.back().after, 1, 2 * operation.columns);
        break;
      case kNorm:
        append(stages.back().after, kSweeps, kSweeps * operation.columns);
        break;
      case kMix:  // The schedule makes the values while the vector unit does the softmax.
        std::ranges::find(stages, name_of(operations[operation.y]), &Stage::name)->beside = {
            .rows = kTokens * operation.product.count, .sweeps = kSweeps, .reads = kSweeps * kTokens};
        break;
      default:  // The drain does the ReLU and the mean on its way.
        break;
    }
  }
  return stages;
}

}  // namespace

Workload pass_workload(const Model& model, PassKind pass, const Query& query,
                       const Activations& activations) {
  const std::vector<Operation> operations = network(model, pass);
  return stages_of(operations, 0, static_cast<int>(operations.size()) - 1, [&](const Operation& operand) {
    if (operand.kind == kRelu) {
      const Activation& hidden = activations.layers[operand.layer].hidden;
      return pattern_of(operand.columns, [&](int token, int column) { return hidden(token, column) != 0; });
    }
    if (operand.kind != kInk && operand.kind != kPen) return Pattern{};
    const Grid& cells = operand.kind == kInk ? query.ink : query.pen;
    return pattern_of(operand.columns, [&](int token, int column) { return cells.test({column, token}); });
  });
}

Workload attention_workload(const Model& model, int layer) {
  const std::vector<Operation> operations = network(model, PassKind::kNaming);
  return stages_of(operations, find(operations, "queries", layer), find(operations, "projection", layer),
                   [](const Operation& /*operand*/) { return Pattern{}; });
}

}  // namespace inkling::estimate
