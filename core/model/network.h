// The network as a list of operations. network.cpp states it, and all else follows from that list or is
// tested against it: the TPU's number formats, the estimate, the count of work and the tuned kernels.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/model.h"

namespace inkling {

enum class PassKind { kNaming, kHinted };

/// One step of a pass. Its result is a matrix, with a row for each token until kMean.
struct Operation {
  enum class Kind {
    kInk,          ///< The query's ink, as 0 and 1.
    kPen,          ///< The query's pen, as 0 and 1.
    kLinear,       ///< x * weights + bias
    kAdd,          ///< x + y
    kAddWeights,   ///< x + weights
    kAddHint,      ///< x + weights[1 + hint], in every row
    kScores,       ///< x * y' / sqrt(head width) for each head, side by side
    kSoftmax,      ///< Of each head's 16 scores in each row.
    kMix,          ///< x * y for each head, side by side
    kRelu,         ///< max(x, 0)
    kNorm,         ///< (x - mean) / sqrt(variance + kNormEpsilon) * weights + bias, for each row
    kMean,         ///< Of the rows.
    kLabelScores,  ///< x * weights' + bias
  };

  /// `count` matrix products, each of [rows, depth] and [depth, columns].
  struct Product {
    int rows = 0;
    int depth = 0;
    int columns = 0;
    int count = 0;
  };

  static constexpr int kNone = -1;

  Kind kind = Kind::kInk;
  std::string_view name;
  int layer = kNone;
  int x = kNone;  ///< The places in the list of the operations whose results it reads.
  int y = kNone;
  Tensor weights{};  ///< Of size 0 if it has none, as is the bias.
  Tensor bias{};
  int rows = 0;  ///< Of its result.
  int columns = 0;
  Product product{};  ///< All zeros, if it multiplies no matrices.

  std::int64_t macs() const {
    return std::int64_t{product.count} * product.rows * product.depth * product.columns;
  }
};

/// In an order in which they can run.
std::vector<Operation> network(const Model& model, PassKind pass);

/// An operation's place in the list. Throws Error if there is none of that name.
int find(std::span<const Operation> operations, std::string_view name, int layer = Operation::kNone);

}  // namespace inkling
