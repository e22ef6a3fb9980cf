#include "core/training/trainer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/error.h"
#include "core/model/model_file.h"
#include "core/model/rounding.h"

namespace inkling {
namespace {

constexpr int kShardExamples = 16;
constexpr int kMaxShards = 64;

float schedule(int step, int steps) {
  const int warm_up = std::clamp(steps / 20, 1, 200);
  const float rising = static_cast<float>(step + 1) / static_cast<float>(warm_up);
  return std::min(rising, 1.0F) * (1 - static_cast<float>(step) / static_cast<float>(steps));
}

/// Tells one run from another by its recipe, its first weights and a sample of its examples.
std::string run_fingerprint(const Model& model, const ExampleSource& examples, const Recipe& recipe) {
  std::uint64_t hash = fingerprint(model) + recipe.seed;
  const auto take = [&](std::uint64_t value) { hash = Random(hash, value).bits(); };
  for (const int value : {recipe.steps, recipe.batch}) take(value);
  for (const float value :
       {recipe.naming_share, recipe.rates.muon, recipe.rates.adam, recipe.rates.decay, recipe.loss.line,
        recipe.loss.label, recipe.loss.finished, recipe.loss.centring}) {
    take(std::bit_cast<std::uint32_t>(value));
  }
  Random random(recipe.seed);
  for (int count = 0; count < 2000; ++count) {
    const Example example = examples(random);
    for (int y = 0; y < kSide; ++y) take(std::uint64_t{example.ink.rows[y]} << kSide | example.pen.rows[y]);
  }
  return std::to_string(hash);
}

int shard_count(const Recipe& recipe) { return std::clamp(recipe.batch / kShardExamples, 1, kMaxShards); }

}  // namespace

Trainer::Trainer(Model model, ExampleSource examples, const Recipe& recipe, int threads)
    : model_(std::move(model)),
      examples_(std::move(examples)),
      recipe_(recipe),
      fingerprint_(run_fingerprint(model_, examples_, recipe)),
      optimiser_(model_),
      shards_(shard_count(recipe), {AlignedFloats(model_.weights().size()), {}}),
      workers_(std::min(threads > 0 ? threads : available_cores(), shard_count(recipe))),
      backpropagations_(workers_.count(), Backpropagation(model_, recipe.loss)) {}

Loss Trainer::step() {
  workers_.run(static_cast<int>(shards_.size()),
               [this](int shard, int worker) { learn_shard(shard, backpropagations_[worker]); });
  Loss loss;
  for (const Shard& shard : shards_) loss = loss + shard.loss;
  if (!std::isfinite(loss.total())) {
    throw Error("training diverged at step " + std::to_string(steps_done_ + 1) +
                "; lower the learning rates");
  }
  workers_.run(static_cast<int>(model_.table().size()),
               [this](int tensor, int /*worker*/) { update_tensor(model_.table()[tensor]); });
  ++steps_done_;
  if (done()) round_matrices(model_);
  return loss * (1.0 / recipe_.batch);
}

void Trainer::learn_shard(int index, Backpropagation& backpropagation) {
  Shard& shard = shards_[index];
  std::ranges::fill(shard.gradient, 0.0F);
  Loss loss;
  for (int place = index; place < recipe_.batch; place += static_cast<int>(shards_.size())) {
    Random random(recipe_.seed, 1 + std::int64_t{steps_done_} * recipe_.batch + place);
    const bool hinted = !random.chance(recipe_.naming_share);
    loss = loss + backpropagation.add(examples_(random), hinted, shard.gradient);
  }
  shard.loss = loss;
}

void Trainer::update_tensor(const NamedTensor& named) {
  // Both optimisers normalise their steps, so the batch's sum serves as well as its mean.
  AlignedFloats& sum = shards_.front().gradient;
  const int end = named.tensor.offset + named.tensor.size();
  for (const Shard& shard : std::span(shards_).subspan(1)) {
    for (int i = named.tensor.offset; i < end; ++i) sum[i] += shard.gradient[i];
  }
  LearningRates rates = recipe_.rates;
  rates.muon *= schedule(steps_done_, recipe_.steps);
  rates.adam *= schedule(steps_done_, recipe_.steps);
  optimiser_.update(model_, named, sum, rates, steps_done_ + 1);
}

Safetensors Trainer::checkpoint() const {
  Safetensors file = to_safetensors(model_);
  const std::int64_t size = std::ssize(model_.weights());
  file.metadata["run"] = fingerprint_;
  file.metadata["step"] = std::to_string(steps_done_);
  file.tensors["optimiser.first"] = {{size}, optimiser_.moments().first};
  file.tensors["optimiser.second"] = {{size}, optimiser_.moments().second};
  return file;
}

void Trainer::resume(const Safetensors& checkpoint) {
  const Model saved = to_model(checkpoint);
  const auto run = checkpoint.metadata.find("run");
  if (run == checkpoint.metadata.end() || run->second != fingerprint_ || saved.config() != model_.config() ||
      saved.labels() != model_.labels()) {
    throw Error("the checkpoint is of a run with other options or shapes");
  }
  const auto moments = [&](const std::string& name) {
    const auto found = checkpoint.tensors.find(name);
    if (found == checkpoint.tensors.end() || found->second.values.size() != model_.weights().size()) {
      throw Error("the checkpoint's tensor '" + name + "' is damaged");
    }
    return found->second.values;
  };
  const int step = metadata_number(checkpoint, "step");
  if (step > recipe_.steps) throw Error("the checkpoint is past the last step");
  optimiser_.moments() = {moments("optimiser.first"), moments("optimiser.second")};
  std::ranges::copy(saved.weights(), model_.weights().begin());
  steps_done_ = step;
}

}  // namespace inkling
