// The network as a list of matrix products, and the vector work between them.
#pragma once

#include <string_view>
#include <vector>

#include "core/model/activations.h"
#include "core/tpu/estimate/product.h"

namespace inkling::estimate {

/// Work on each token by itself: residuals, softmax and layer norm.
struct VectorWork {
  int rows = 0;    ///< For each token, such as one for each head.
  int sweeps = 0;  ///< Over each row. Each waits for the one before it to leave the pipeline.
  int reads = 0;   ///< Of each row's values, in all its sweeps.
};

struct Stage {
  std::string_view name;
  Product product;
  VectorWork beside{};  ///< Needs nothing of this product, and gives it nothing.
  VectorWork after{};   ///< Takes this product's result, and gives the next its operand.
};

/// One layer's attention block, for a batch of drawings.
std::vector<Stage> attention_block(const Config& config, int batch);

/// A naming pass, for a batch of drawings. Each has its zeros where `activations` has them.
std::vector<Stage> naming_pass(const Model& model, const Activations& activations, int batch);

}  // namespace inkling::estimate
