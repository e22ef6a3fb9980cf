// The network of network.cpp, an operation at a time in plain loops and doubles: what the fast kernels are
// checked against.
#pragma once

#include <string>
#include <vector>

#include "core/model/network.h"

namespace inkling {

using Table = std::vector<std::vector<double>>;

struct ReferencePass {
  std::vector<Table> results;    ///< Of each operation.
  Table logits;                  ///< [16, 16]
  std::vector<double> scores;    ///< "Finished", then the labels. From a naming pass only.
  std::vector<Table> attention;  ///< [16, 16] for each head of each layer
};

ReferencePass reference_pass(const Model& model, const Query& query);

/// Unlike in a model about to be trained, no weight is 0 or 1, so none can be dropped unnoticed.
Model scrambled_model(Config config, int labels, std::uint64_t seed = 1);

}  // namespace inkling
