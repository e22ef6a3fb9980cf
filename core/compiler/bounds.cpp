#include "core/compiler/bounds.h"

#include <numbers>

namespace inkling::tpu {
namespace {

/// The Euclidean length of `count` elements.
template <typename Element>
double length(int count, Element element) {
  double squares = 0;
  for (int n = 0; n < count; ++n) squares += element(n) * element(n);
  return std::sqrt(squares);
}

/// A bound on how far M stretches a vector: any norm of (M'M)^8 is at least that stretch to the 16th.
double stretch(const Matrix& matrix) {
  Matrix power = matrix.transposed() * matrix;
  const double scale = power.peak();
  if (scale == 0) return 0;
  power = power * (1 / scale);
  for (int n = 0; n < 3; ++n) power = power * power;
  const int side = power.rows();
  const double norm = length(side * side, [&](int n) { return power(n / side, n % side); });
  return std::sqrt(scale * std::sqrt(std::sqrt(std::sqrt(norm))));
}

/// A lowest and a highest value for each feature.
struct Box {
  explicit Box(int features) : low(1, features), high(1, features) {}

  double peak() const { return std::max(low.peak(), high.peak()); }

  friend Box operator+(Box a, const Box& b) {
    for (int n = 0; n < a.low.columns(); ++n) {
      a.low(0, n) += b.low(0, n);
      a.high(0, n) += b.high(0, n);
    }
    return a;
  }
  friend Box operator*(const Box& box, const Matrix& weights) {
    Box result(weights.columns());
    for (int k = 0; k < weights.rows(); ++k) {
      for (int n = 0; n < weights.columns(); ++n) {
        result.low(0, n) += std::min(box.low(0, k) * weights(k, n), box.high(0, k) * weights(k, n));
        result.high(0, n) += std::max(box.low(0, k) * weights(k, n), box.high(0, k) * weights(k, n));
      }
    }
    return result;
  }

  Matrix low, high;
};

Box around(const Matrix& rows) {
  Box box(rows.columns());
  for (int n = 0; n < rows.columns(); ++n) {
    box.low(0, n) = box.high(0, n) = rows(0, n);
    for (int row = 1; row < rows.rows(); ++row) {
      box.low(0, n) = std::min(box.low(0, n), rows(row, n));
      box.high(0, n) = std::max(box.high(0, n), rows(row, n));
    }
  }
  return box;
}

Box relu(Box box) {
  for (int n = 0; n < box.low.columns(); ++n) {
    box.low(0, n) = std::max(box.low(0, n), 0.0);
    box.high(0, n) = std::max(box.high(0, n), 0.0);
  }
  return box;
}

/// The tokens that there can be: one row of each of `choices`, plus u * ellipsoid for a u of length 1 or
/// less. Unlike a box, it loses nothing in a matrix product.
struct Tokens {
  std::vector<Matrix> choices;
  Matrix ellipsoid;

  friend Tokens operator*(Tokens tokens, const Matrix& weights) {
    for (Matrix& rows : tokens.choices) rows = rows * weights;
    tokens.ellipsoid = tokens.ellipsoid * weights;
    return tokens;
  }

  Box box() const {
    Box result(ellipsoid.columns());
    for (int n = 0; n < ellipsoid.columns(); ++n) {
      result.high(0, n) = length(ellipsoid.rows(), [&](int row) { return ellipsoid(row, n); });
      result.low(0, n) = -result.high(0, n);
    }
    for (const Matrix& rows : choices) result = result + around(rows);
    return result;
  }

  /// The longest that some of a token's features can be, as a vector.
  double longest(int first, int count) const {
    double total = stretch(ellipsoid.slice(first, count));
    for (const Matrix& rows : choices) {
      double most = 0;
      for (int row = 0; row < rows.rows(); ++row) {
        most = std::max(most, length(count, [&](int n) { return rows(row, first + n); }));
      }
      total += most;
    }
    return total;
  }
};

/// A row of ink is all halves, give or take a half in each of 16 cells: a step of length 2.
Tokens embedded(const Model& model) {
  const Tensors& tensors = model.tensors();
  const Matrix embedding(model, tensors.embedding);
  const Matrix position(model, tensors.position);
  const Matrix middle = Matrix::of(1, kSide, [](int, int) { return 0.5; }) * embedding;
  const Matrix centres =
      Matrix::of(kTokens, kWidth, [&](int token, int n) { return position(token, n) + middle(0, n); });
  Matrix hints(model, tensors.label_table);
  for (int n = 0; n < kWidth; ++n) hints(0, n) = 0;  // Row 0 is never a hint, so let it stand for none.
  return {{centres, hints}, embedding * (std::sqrt(kSide) / 2)};
}

/// Whatever goes into a norm, what comes out has length sqrt(64) or less before its gain and bias.
Tokens normed(const Model& model, Tensor gain, Tensor bias) {
  const auto diagonal = [&](int row, int n) { return row == n ? model[gain][n] * std::sqrt(kWidth) : 0; };
  return {{Matrix(model, bias)}, Matrix::of(kWidth, kWidth, diagonal)};
}

}  // namespace

Matrix scaled_query(const Model& model, int layer) {
  const int head_width = kWidth / model.config().heads;
  return Matrix(model, model.tensors().layers[layer].query) * (std::numbers::log2e / std::sqrt(head_width));
}

Bounds bound_activations(const Model& model) {
  const auto weights = [&](Tensor tensor) { return Matrix(model, tensor); };
  Tokens x = embedded(model);
  Bounds bounds{.embedded = x.box().peak() + weights(model.tensors().position).peak(), .layers = {}};

  for (const LayerTensors& layer : model.tensors().layers) {
    LayerBounds bound;
    const Tokens query = x * scaled_query(model, static_cast<int>(bounds.layers.size()));
    const Tokens key = x * weights(layer.key);
    bound.query = query.box().peak();
    bound.key = key.box().peak();
    const int head_width = kWidth / model.config().heads;
    for (int first = 0; first < kWidth; first += head_width) {
      bound.scores =
          std::max(bound.scores, query.longest(first, head_width) * key.longest(first, head_width));
    }
    // A weighted mean of values stays in their box.
    const Box value = (x * weights(layer.value)).box();
    const Box projected = value * weights(layer.projection);
    bound.value = value.peak();
    bound.projected = projected.peak();
    bound.attention_sum = (x.box() + projected).peak();
    x = normed(model, layer.attention_gain, layer.attention_bias);
    bound.attention_norm = x.box().peak();

    const Box hidden = relu((x * weights(layer.expand)).box() + around(weights(layer.expand_bias)));
    const Box contracted = hidden * weights(layer.contract) + around(weights(layer.contract_bias));
    bound.hidden = hidden.peak();
    bound.contracted = contracted.peak();
    bound.feed_forward_sum = (x.box() + contracted).peak();
    x = normed(model, layer.feed_forward_gain, layer.feed_forward_bias);
    bound.feed_forward_norm = x.box().peak();
    bounds.layers.push_back(bound);
  }
  return bounds;
}

}  // namespace inkling::tpu
