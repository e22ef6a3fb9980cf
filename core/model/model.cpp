#include "core/model/model.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <string_view>
#include <utility>

#include "core/error.h"
#include "core/model/network.h"
#include "core/random.h"

namespace inkling {
namespace {

using Role = NamedTensor::Role;

void check(const Config& config) {
  using std::to_string;
  if (config.layers < 1 || config.layers > kMaxLayers) {
    throw Error("a model has 1 to " + to_string(kMaxLayers) + " layers, not " + to_string(config.layers));
  }
  if (config.heads != 1 && config.heads != 2 && config.heads != 4 && config.heads != 8) {
    throw Error("a model has 1, 2, 4 or 8 heads, not " + to_string(config.heads));
  }
  if (config.hidden < 16 || config.hidden > kMaxHidden || config.hidden % 16 != 0) {
    throw Error("the feed-forward width is a multiple of 16 up to " + to_string(kMaxHidden) + ", not " +
                to_string(config.hidden));
  }
}

void check(const std::vector<std::string>& labels) {
  if (labels.empty() || labels.size() > kMaxLabels) {
    throw Error("a model has 1 to " + std::to_string(kMaxLabels) + " labels, not " +
                std::to_string(labels.size()));
  }
  std::set<std::string_view> seen;
  for (const std::string& label : labels) {
    if (label.empty() || label.size() > kMaxLabelBytes ||
        std::ranges::any_of(label, [](unsigned char byte) { return byte < ' '; })) {
      throw Error("a label is one line of 1 to " + std::to_string(kMaxLabelBytes) + " bytes");
    }
    if (!seen.insert(label).second) throw Error("the label '" + label + "' comes twice");
  }
}

}  // namespace

Model::Model(Config config, std::vector<std::string> labels) : config_(config), labels_(std::move(labels)) {
  check(config_);
  check(labels_);

  int size = 0;
  const auto add = [&](std::string name, Role role, int rows, int columns) {
    table_.push_back({std::move(name), role, {size, rows, columns}});
    size += rows * columns;
    return table_.back().tensor;
  };
  tensors_.embedding = add("embedding", Role::kOuterMatrix, kSide, kWidth);
  tensors_.pen_embedding = add("pen_embedding", Role::kOuterMatrix, kSide, kWidth);
  tensors_.position = add("position", Role::kOuterMatrix, kTokens, kWidth);
  for (int index = 0; index < config.layers; ++index) {
    const std::string layer = "layers." + std::to_string(index) + ".";
    tensors_.layers.push_back({
        .query = add(layer + "query", Role::kLayerMatrix, kWidth, kWidth),
        .key = add(layer + "key", Role::kLayerMatrix, kWidth, kWidth),
        .value = add(layer + "value", Role::kLayerMatrix, kWidth, kWidth),
        .projection = add(layer + "projection", Role::kLayerMatrix, kWidth, kWidth),
        .attention_gain = add(layer + "attention_gain", Role::kGain, 1, kWidth),
        .attention_bias = add(layer + "attention_bias", Role::kBias, 1, kWidth),
        .expand = add(layer + "expand", Role::kLayerMatrix, kWidth, config.hidden),
        .expand_bias = add(layer + "expand_bias", Role::kBias, 1, config.hidden),
        .contract = add(layer + "contract", Role::kLayerMatrix, config.hidden, kWidth),
        .contract_bias = add(layer + "contract_bias", Role::kBias, 1, kWidth),
        .feed_forward_gain = add(layer + "feed_forward_gain", Role::kGain, 1, kWidth),
        .feed_forward_bias = add(layer + "feed_forward_bias", Role::kBias, 1, kWidth),
    });
  }
  const int label_rows = 1 + static_cast<int>(labels_.size());
  tensors_.output = add("output", Role::kOuterMatrix, kWidth, kSide);
  tensors_.output_bias = add("output_bias", Role::kBias, 1, kSide);
  tensors_.label_table = add("label_table", Role::kOuterMatrix, label_rows, kWidth);
  tensors_.label_bias = add("label_bias", Role::kBias, 1, label_rows);
  weights_.resize(size);
}

std::optional<Label> Model::label_of(std::string_view name) const {
  const auto found = std::ranges::find(labels_, name);
  if (found == labels_.end()) return std::nullopt;
  return static_cast<Label>(found - labels_.begin());
}

std::int64_t Model::macs() const {
  std::int64_t total = 0;
  for (const Operation& operation : network(*this, PassKind::kNaming)) total += operation.macs();
  return total;
}

std::uint64_t fingerprint(const Model& model) {
  std::uint64_t hash = model.config().heads;
  const auto take = [&](std::uint32_t value) { hash = (hash ^ value) * 0x100000001b3; };  // As FNV-1a does.
  for (const std::string& label : model.labels()) {
    for (const unsigned char byte : label + '\n') take(byte);
  }
  for (const float weight : model.weights()) take(std::bit_cast<std::uint32_t>(weight));
  return hash;
}

Model random_model(Config config, std::vector<std::string> labels, std::uint64_t seed) {
  Model model(config, std::move(labels));
  Random random(seed);
  const auto scatter = [&](Tensor tensor, float deviation) {
    std::ranges::generate(model[tensor], [&] { return random.normal(deviation); });
  };
  for (const auto& [name, role, tensor] : model.table()) {
    if (role == Role::kGain) std::ranges::fill(model[tensor], 1.0F);
    if (role == Role::kLayerMatrix) scatter(tensor, 0.6F / std::sqrt(static_cast<float>(tensor.rows)));
  }
  const Tensors& tensors = model.tensors();
  scatter(tensors.embedding, 0.3F);
  scatter(tensors.pen_embedding, 0.3F);
  scatter(tensors.position, 0.3F);
  scatter(tensors.output, 0.05F);
  scatter(tensors.label_table, 0.1F);
  std::ranges::fill(model[tensors.output_bias], -3.0F);  // About one cell in twenty is yet to be inked.
  return model;
}

}  // namespace inkling
