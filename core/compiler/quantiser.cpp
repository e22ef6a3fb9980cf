#include "core/compiler/quantiser.h"

#include <sstream>

#include "core/compiler/bounds.h"
#include "core/compiler/layout.h"
#include "core/error.h"
#include "core/tpu/isa.h"
#include "core/tpu/tables.h"

namespace inkling::tpu {
namespace {

// Formats beyond these would need shifts that an instruction's fields cannot hold.
constexpr int kFinestWeights = 16;
constexpr int kFinestActivations = 13;
constexpr int kCoarsest = 1;

/// The bounds hold for exact arithmetic. This covers rounding, and the tables' errors.
constexpr double kRoundingMargin = 1.02;

/// The finest format that holds `peak`.
Format format_for(double peak, int finest) {
  for (Format format{finest}; format.fraction >= kCoarsest; --format.fraction) {
    if (peak * format.unit() <= INT16_MAX) return format;
  }
  std::ostringstream message;
  message << "This model does not fit the TPU: its numbers can reach " << peak << ", and the TPU's stop at "
          << (INT16_MAX >> kCoarsest) << ". The CPU backend can run it.";
  throw Error(message.str());
}

Format activations(double bound) { return format_for(bound * kRoundingMargin, kFinestActivations); }

class Quantiser {
 public:
  Quantiser(const Model& model, std::vector<Word>& words) : model_(model), words_(words) {}

  QuantisedModel run() {
    const Tensors& tensors = model_.tensors();
    const Bounds bounds = bound_activations(model_);
    QuantisedModel result;
    result.embedded = activations(bounds.embedded);
    result.embedding = place(matrix(tensors.embedding));
    result.position = place(matrix(tensors.position).transposed());
    for (int index = 0; index < model_.config().layers; ++index) {
      result.layers.push_back(layer(index, bounds.layers[index]));
    }
    result.output = place(matrix(tensors.output), tensors.output_bias);
    result.label_table = place(matrix(tensors.label_table).transposed(), tensors.label_bias);
    return result;
  }

 private:
  Matrix matrix(Tensor tensor) const { return {model_, tensor}; }

  QuantisedLayer layer(int index, const LayerBounds& bounds) {
    const LayerTensors& tensors = model_.tensors().layers[index];
    return {.query = place(scaled_query(model_, index)),
            .key = place(matrix(tensors.key)),
            .value = place(matrix(tensors.value)),
            .projection = place(matrix(tensors.projection)),
            .expand = place(matrix(tensors.expand), tensors.expand_bias),
            .contract = place(matrix(tensors.contract), tensors.contract_bias),
            .queries = activations(bounds.query),
            .keys = activations(bounds.key),
            .values = activations(bounds.value),
            .scores = format_for(bounds.scores * kRoundingMargin, kTableBits),
            .hidden = activations(bounds.hidden),
            .attention_norm = norm(tensors.attention_gain, tensors.attention_bias, bounds.projected,
                                   bounds.attention_sum, bounds.attention_norm),
            .feed_forward_norm = norm(tensors.feed_forward_gain, tensors.feed_forward_bias, bounds.contracted,
                                      bounds.feed_forward_sum, bounds.feed_forward_norm)};
  }

  /// The machine divides a token by its length, not by its deviation: the gain makes up the sqrt(64).
  QuantisedNorm norm(Tensor gain, Tensor bias, double update, double sum, double bound) {
    const Format result = activations(bound);
    const Format gains{result.fraction + kGainShift - kShareFormat.fraction};
    const Weights weights{.address = size(), .depth = kWidth, .tiles = 1, .format = gains};
    for (int n = 0; n < kWidth; ++n) {
      words_.push_back({gains.encode(model_[gain][n] * std::sqrt(kWidth)), result.encode(model_[bias][n])});
    }
    return {activations(update), activations(sum), result, weights};
  }

  Weights place(const Matrix& matrix) {
    const Weights weights{.address = size(),
                          .depth = matrix.rows(),
                          .tiles = tiles_for(matrix.columns()),
                          .format = format_for(matrix.peak(), kFinestWeights)};
    words_.resize(words_.size() + weights.tiles * weights.depth);
    for (int row = 0; row < matrix.rows(); ++row) {
      for (int column = 0; column < matrix.columns(); ++column) {
        words_[weights.address + column / kLanes * weights.depth + row][column % kLanes] =
            weights.format.encode(matrix(row, column));
      }
    }
    return weights;
  }

  /// A bias is one more row of weights, whose input is always 1.
  Weights place(const Matrix& weights, Tensor bias) {
    Weights result = place(matrix(bias).above(weights));
    result.bias = true;
    return result;
  }

  int size() const { return static_cast<int>(words_.size()); }

  const Model& model_;
  std::vector<Word>& words_;
};

}  // namespace

QuantisedModel quantise(const Model& model, std::vector<Word>& words) {
  return Quantiser(model, words).run();
}

}  // namespace inkling::tpu
