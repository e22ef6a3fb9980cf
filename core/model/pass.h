// The float forward pass. The CPU backend, training and the TPU's calibration all run this one.
#pragma once

#include <functional>

#include "core/model/activations.h"
#include "core/model/instruction_set.h"
#include "core/model/kernels/forward.h"

namespace inkling {

/// Does one layer's attention block: from its input [16, 64] to its update, before the residual and the norm.
using AttentionBlock = std::function<void(int layer, const Activation& input, Activation& projected)>;

/// Holds the memory for a pass, so that running one allocates nothing. Each thread needs its own.
class Pass {
 public:
  /// The model must outlive it. Its weights may change between runs.
  explicit Pass(const Model& model, InstructionSet set = chosen_instruction_set());
  explicit Pass(Model&&, InstructionSet = {}) = delete;

  /// Makes later runs faster, on the promise that the weights will not change.
  ///
  /// The first layer's input is linear in the ink and pen, so its queries, keys and values are embeddings
  /// too. With their tables multiplied out beforehand, they take 16 inputs a token in place of 64.
  void freeze_weights();

  /// A hinted pass leaves `finished` and `scores` zero. Throws Error for a hint that is no label.
  /// With `attention`, that does the attention blocks, and the activations inside them are not written.
  void run(const Query& query, Prediction& prediction, const AttentionBlock& attention = {});

  /// Of the last run.
  const Activations& activations() const { return activations_; }

 private:
  struct FoldedTables {
    std::vector<float> embedding, pen_embedding, position, label_table;

    operator Embedding() const {
      return {embedding.data(), pen_embedding.data(), position.data(), label_table.data()};
    }
  };

  void project(int layer, const Query& query);

  const Model* model_;
  ForwardKernels kernels_;
  Activations activations_;
  std::vector<FoldedTables> folded_;  ///< Once frozen: for the first layer's query, key and value.
};

}  // namespace inkling
