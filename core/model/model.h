// The network as data: its sizes, its labels and its weights. network.cpp says what is done with them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/model/predictor.h"

namespace inkling {

inline constexpr int kTokens = kSide;
inline constexpr int kWidth = 64;
inline constexpr float kNormEpsilon = 1e-5F;

inline constexpr int kMaxLayers = 12;
inline constexpr int kMaxHidden = 1024;
inline constexpr int kMaxLabelBytes = 128;

struct Config {
  int layers = 2;
  int heads = 4;     ///< 1, 2, 4 or 8.
  int hidden = 128;  ///< The feed-forward width, a multiple of 16.

  int head_width() const { return kWidth / heads; }
  friend bool operator==(const Config&, const Config&) = default;
};

/// Where a row-major matrix lies among a model's weights. A vector has one row.
struct Tensor {
  int offset = 0;
  int rows = 0;
  int columns = 0;

  int size() const { return rows * columns; }
};

struct LayerTensors {
  Tensor query, key, value, projection;         // [64, 64]
  Tensor attention_gain, attention_bias;        // [1, 64], of the first norm
  Tensor expand, expand_bias;                   // [64, hidden], [1, hidden]
  Tensor contract, contract_bias;               // [hidden, 64], [1, 64]
  Tensor feed_forward_gain, feed_forward_bias;  // [1, 64], of the second norm
};

struct Tensors {
  Tensor embedding, pen_embedding, position;  // [16, 64]
  std::vector<LayerTensors> layers;
  Tensor output, output_bias;  // [64, 16], [1, 16]
  /// One table serves hints and names. Row 0 scores "finished"; row 1 + n belongs to label n.
  Tensor label_table, label_bias;  // [1 + labels, 64], [1, 1 + labels]
};

/// A line of the table of tensors, which the weights file, the initialiser and the optimiser all follow.
struct NamedTensor {
  enum class Role { kLayerMatrix, kOuterMatrix, kGain, kBias };

  std::string name;
  Role role = Role::kBias;
  Tensor tensor;

  bool is_matrix() const { return role == Role::kLayerMatrix || role == Role::kOuterMatrix; }
};

class Model {
 public:
  /// With all weights zero. Throws Error for sizes or labels that the network cannot have.
  Model(Config config, std::vector<std::string> labels);

  const Config& config() const { return config_; }
  const std::vector<std::string>& labels() const { return labels_; }
  std::optional<Label> label_of(std::string_view name) const;
  const Tensors& tensors() const { return tensors_; }
  /// Every tensor, in the order of weights().
  const std::vector<NamedTensor>& table() const { return table_; }

  std::span<float> weights() { return weights_; }
  std::span<const float> weights() const { return weights_; }
  std::span<float> operator[](Tensor tensor) { return weights().subspan(tensor.offset, tensor.size()); }
  std::span<const float> operator[](Tensor tensor) const {
    return weights().subspan(tensor.offset, tensor.size());
  }

  /// Multiply-accumulates in a naming pass, without padding or table look-ups.
  std::int64_t macs() const;

  friend bool operator==(const Model& a, const Model& b) {
    return a.config_ == b.config_ && a.labels_ == b.labels_ && a.weights_ == b.weights_;
  }

 private:
  Config config_;
  std::vector<std::string> labels_;
  Tensors tensors_;
  std::vector<NamedTensor> table_;
  std::vector<float> weights_;
};

/// A model as training starts it.
Model random_model(Config config, std::vector<std::string> labels, std::uint64_t seed);

/// A hash that tells one model from another.
std::uint64_t fingerprint(const Model& model);

/// The model that is built into the programs.
Model shipped_model();

}  // namespace inkling
