// Trains a model a step at a time. The caller owns the loop, and so its progress, checkpoints and stopping.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/model/safetensors.h"
#include "core/training/gradient.h"
#include "core/training/optimiser.h"
#include "core/training/workers.h"

namespace inkling {

/// All that the trained weights depend on, besides the first weights, the examples and the instruction set.
struct Recipe {
  int steps = 160'000;
  int batch = 256;
  std::uint64_t seed = 1;
  float naming_share = 0.5F;  ///< Of the passes. The rest are hinted.
  LearningRates rates;        ///< At their peak, between a short warm-up and a linear fall to zero.
  LossWeights loss;
};

/// Called from many threads at once.
using ExampleSource = std::function<Example(Random&)>;

class Trainer {
 public:
  /// `threads` changes the speed and never the result; 0 is one for each core.
  Trainer(Model model, ExampleSource examples, const Recipe& recipe, int threads = 0);

  /// Learns from one batch, and returns its mean loss. Throws Error if training has diverged.
  /// The last step ends by rounding the matrices to 8 bits.
  Loss step();

  int steps_done() const { return steps_done_; }
  bool done() const { return steps_done_ == recipe_.steps; }
  const Model& model() const { return model_; }

  /// A weights file that also holds the optimiser's state.
  Safetensors checkpoint() const;

  /// Goes on to the very weights that an unbroken run gives. Throws Error for another run's checkpoint.
  void resume(const Safetensors& checkpoint);

 private:
  /// A fixed part of the batch with a gradient of its own, so that sums keep their order on any thread count.
  struct Shard {
    AlignedFloats gradient;
    Loss loss;
  };

  void learn_shard(int index, Backpropagation& backpropagation);
  void update_tensor(const NamedTensor& named);

  Model model_;
  ExampleSource examples_;
  Recipe recipe_;
  std::string fingerprint_;
  Optimiser optimiser_;
  std::vector<Shard> shards_;
  Workers workers_;
  std::vector<Backpropagation> backpropagations_;  // One for each worker.
  int steps_done_ = 0;
};

}  // namespace inkling
