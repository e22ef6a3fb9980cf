// Everything that a pass computes on its way. network.cpp has the formulas.
#pragma once

#include <array>
#include <new>
#include <span>
#include <vector>

#include "core/model/model.h"

namespace inkling {

/// Starts a vector on a cache line, so that no 16 floats straddle two.
template <typename T>
struct CacheLineAllocator {
  using value_type = T;
  static constexpr std::align_val_t kAlignment{64};

  CacheLineAllocator() = default;
  template <typename Other>
  explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), kAlignment)); }
  void deallocate(T* values, std::size_t /*count*/) { ::operator delete(values, kAlignment); }
  friend bool operator==(CacheLineAllocator, CacheLineAllocator) = default;
};

using AlignedFloats = std::vector<float, CacheLineAllocator<float>>;

/// A matrix with a row for each token. It is stored by column, so that a column is one vector of 16 lanes.
class Activation {
 public:
  explicit Activation(int columns = kWidth) : values_(kTokens * columns) {}

  int columns() const { return static_cast<int>(values_.size()) / kTokens; }
  float& operator()(int token, int column) { return values_[column * kTokens + token]; }
  float operator()(int token, int column) const { return values_[column * kTokens + token]; }

  std::span<float> values() { return values_; }
  std::span<const float> values() const { return values_; }

 private:
  AlignedFloats values_;
};

/// `output = (x + update - mean) * scale * gain + bias`, where x is the input of the block before it.
struct NormActivations {
  Activation mean{1};
  Activation scale{1};  ///< 1 / sqrt(variance + kNormEpsilon)
  Activation output;
};

/// All are [16, 64] unless marked.
struct LayerActivations {
  explicit LayerActivations(const Config& config)
      : scores(config.heads * kTokens), attention(config.heads * kTokens), hidden(config.hidden) {}

  Activation query, key, value;
  Activation scores;     ///< [16, heads * 16], scaled: (token, 16 * head + the token that it looks at)
  Activation attention;  ///< The softmax of those.
  Activation mixed;      ///< attention * value, the heads side by side
  Activation projected;  ///< The attention block's update.
  NormActivations attention_norm;
  Activation hidden;      ///< [16, hidden], after the ReLU
  Activation contracted;  ///< The feed-forward block's update, with its bias.
  NormActivations feed_forward_norm;
};

struct Activations {
  explicit Activations(const Config& config) : layers(config.layers, LayerActivations(config)) {}

  /// What a layer reads. One past the last layer, what the outputs read.
  const Activation& input_of(int layer) const {
    return layer == 0 ? embedded : layers[layer - 1].feed_forward_norm.output;
  }

  Activation ink{kSide};  ///< 0 or 1
  Activation embedded;
  std::vector<LayerActivations> layers;
  Activation logits{kSide};
  std::array<float, kWidth> pooled{};  ///< The mean token. From a naming pass only.
};

}  // namespace inkling
