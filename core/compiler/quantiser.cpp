#include "core/compiler/quantiser.h"

#include <numbers>
#include <sstream>

#include "core/compiler/bounds.h"
#include "core/compiler/layout.h"
#include "core/error.h"
#include "core/model/rounding.h"
#include "core/tpu/isa.h"
#include "core/tpu/tables.h"

namespace inkling::tpu {
namespace {

// Formats beyond these would need shifts that an instruction's fields cannot hold.
constexpr int kFinestWeights = 16;
constexpr int kFinestActivations = 13;
constexpr int kCoarsest = 1;
/// The most by which a left shift can scale a 1, and leave it a positive value.
constexpr int kLargestUnitShift = kValueBits - 2;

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

/// A matrix as it is rounded to 8 bits, and the format that holds it exactly.
struct Rounded {
  Matrix matrix;
  Format format;
};

Rounded rounded(const Model& model, Tensor tensor) {
  const Int8Matrix bytes = to_int8(model, tensor);
  const Format format{bytes.fraction};
  const double step = format.decode(1);
  const auto element = [&](int row, int column) {
    return step * bytes.values[row * tensor.columns + column];
  };
  return {Matrix::of(tensor.rows, tensor.columns, element), format};
}

}  // namespace

Quantiser::Quantiser(const Model& model, std::vector<Word>& words)
    : model_(model), operations_(network(model, PassKind::kHinted)), words_(words) {
  round_matrices(model_);
  // The hinted pass's bounds hold for the naming pass too. That adds only results of a fixed format.
  bounds_ = bound_results(model_, operations_);
  const std::vector<Operation> naming = network(model, PassKind::kNaming);
  operations_.push_back(naming[find(naming, "label scores")]);
}

Format Quantiser::result(std::string_view name, int layer) const {
  const int place = find(operations_, name, layer);
  const double bound = bounds_.at(place) * kRoundingMargin;
  // Softmax's scale is in the query weights, and its table takes powers of two.
  if (name == "queries") return format_for(bound * query_scale(model_.config()), kFinestActivations);
  if (name == "scores") return format_for(bound * std::numbers::log2e, kTableBits);
  return format_for(bound, kFinestActivations);
}

template <typename Place>
Weights Quantiser::once(Tensor tensor, Place place) {
  if (!placed_.contains(tensor.offset)) placed_.emplace(tensor.offset, place());
  return placed_.at(tensor.offset);
}

Weights Quantiser::matrix(std::string_view name, int layer, Format x) {
  const Operation& product = operation(name, layer);
  return once(product.weights, [&] {
    auto [rows, format] = rounded(model_, product.weights);
    if (product.kind == Operation::Kind::kLabelScores) rows = rows.transposed();
    if (product.bias.size() == 0) return append(rows, format, true);

    // A bias step multiplies by a power of two, which brings the bias to the products' format. That power
    // must be a value. Only weights far smaller than their bias's last bit have to lose bits for it.
    const Matrix bias(model_, product.bias);
    const int finest = format_for(bias.peak(), kFinestWeights).fraction;
    format.fraction = std::min(format.fraction, finest + kLargestUnitShift - x.fraction);
    return append(rows, format, true, bias, Format{std::min(finest, x.fraction + format.fraction)});
  });
}

Embedding Quantiser::embedding() {
  const Tensor tensor = operation("embedding").weights;
  const Rounded ink = rounded(model_, tensor);
  const Rounded pen = rounded(model_, operation("pen embedding").weights);
  const auto [coarser, finer] = std::minmax(ink.format.fraction, pen.format.fraction);
  const Format products{std::min(finer, coarser + kLargestUnitShift)};
  const auto input = [&](const Rounded& weights) {
    return Format{std::max(0, products.fraction - weights.format.fraction)};
  };
  const Weights weights = once(tensor, [&] {
    const Matrix both = (ink.matrix * input(ink).decode(1)).above(pen.matrix * input(pen).decode(1));
    return append(both, products, true);
  });
  return {weights, input(ink), input(pen)};
}

Weights Quantiser::position() {
  const Tensor tensor = operation("position").weights;
  return once(tensor, [&] {
    const Matrix rows = Matrix(model_, tensor).transposed();
    return append(rows, format_for(rows.peak(), kFinestWeights), false);
  });
}

// The machine divides a row by its length, not by its deviation: the gain makes up the sqrt(64).
Weights Quantiser::norm(std::string_view name, int layer) {
  const Operation& norm = operation(name, layer);
  return once(norm.weights, [&] {
    const Format out = result(name, layer);
    const Format gains{out.fraction + kGainShift - kShareFormat.fraction};
    const Matrix gain = Matrix(model_, norm.weights) * std::sqrt(norm.columns);
    // In the gains' format, these give the bits that the bias has in the result's.
    const Matrix bias = Matrix(model_, norm.bias) * (out.unit() / gains.unit());
    return append(gain.above(bias).transposed(), gains, false);
  });
}

Weights Quantiser::append(const Matrix& rows, Format format, bool narrow, const Matrix& bias,
                          Format bias_format) {
  const int biases = bias.rows();
  const Weights weights{.address = static_cast<int>(words_.size()),
                        .steps = biases + rows.rows(),
                        .tile_words = biases + (narrow ? (rows.rows() + 1) / 2 : rows.rows()),
                        .tiles = tiles_for(rows.columns()),
                        .narrow = narrow,
                        .format = format,
                        .bias = biases > 0 ? std::optional(bias_format) : std::nullopt};
  words_.resize(words_.size() + weights.tiles * weights.tile_words);
  for (int column = 0; column < rows.columns(); ++column) {
    const auto value = [&](int word) -> Value& {
      return words_[weights.address + column / kLanes * weights.tile_words + word][column % kLanes];
    };
    if (biases > 0) value(0) = bias_format.encode(bias(0, column));
    for (int row = 0; row < rows.rows(); ++row) {
      const Value weight = format.encode(rows(row, column));
      if (narrow) {
        Value& pair = value(biases + row / 2);
        pair = static_cast<Value>(pair | static_cast<std::uint8_t>(weight) << 8 * (row % 2));
      } else {
        value(biases + row) = weight;
      }
    }
  }
  return weights;
}

}  // namespace inkling::tpu
