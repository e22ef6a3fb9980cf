// What there is to estimate: matrix products in order, and the vector work between them.
#pragma once

#include <string>
#include <vector>

#include "core/tpu/estimate/product.h"

namespace inkling::estimate {

/// The most multiply-accumulates in a workload, with its batch. Every count then fits in 64 bits.
inline constexpr double kMaxMacs = 1e16;

/// Work on each row of a matrix by itself, such as an addition or a softmax. A lane takes a row.
struct VectorWork {
  std::int64_t rows = 0;
  int sweeps = 0;  ///< Along each row. Each waits for the one before it to leave the pipeline.
  int reads = 0;   ///< Of each row's values, in all its sweeps.
};

struct Stage {
  std::string name;
  Product product;
  VectorWork beside{};  ///< Needs nothing of this product, and gives it nothing.
  VectorWork after{};   ///< Takes this product's result, and gives the next its operand.
};

/// For one input. The design says how many there are in a batch.
using Workload = std::vector<Stage>;

}  // namespace inkling::estimate
