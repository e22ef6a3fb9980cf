// The network of network.cpp, stage by stage.
#include "core/model/kernels/forward.h"

#include "core/model/kernels/vectors.h"

namespace inkling::INKLING_KERNELS {
namespace {

/// Beyond this an exponential changes nothing, and it would breed denormals, which are slow.
constexpr float kMaxExponent = 30;

/// Calls `finish(column, that column of x * weights)`.
template <typename Finish>
[[gnu::flatten, gnu::noinline]] void dense(const Activation& x, const Model& model, Tensor weights,
                                           Finish finish) {
  multiply(weights.columns, weights.rows, {model[weights].data(), 1, weights.columns}, x, finish);
}

void linear(const Activation& x, const Model& model, Tensor weights, Out y) {
  dense(x, model, weights, [y = y.data](int column, const Vector& sum) { Out{y}[column] = sum; });
}

void affine(const Activation& x, const Model& model, Tensor weights, Tensor bias, Out y) {
  dense(x, model, weights, [y = y.data, bias = model[bias].data()](int column, const Vector& sum) {
    Out{y}[column] = sum + bias[column];
  });
}

[[gnu::flatten]] void softmax(In scores, Out shares) {
  Vector top = scores[0];
  for (int token = 1; token < kTokens; ++token) top = top.max(scores[token]);
  Vector total = Vector::Constant(0);
  for (int token = 0; token < kTokens; ++token) {
    shares[token] = (scores[token] - top).max(-kMaxExponent).exp();
    total += shares[token];
  }
  const Vector scale = total.inverse();
  for (int token = 0; token < kTokens; ++token) shares[token] *= scale;
}

/// The sum of `term(column)` over the width, divided by it. Four running sums keep the adders busy.
template <typename Term>
Vector average(Term term) {
  Vector sums[4] = {term(0), term(1), term(2), term(3)};
  for (int column = 4; column < kWidth; column += 4) {
#pragma GCC unroll 4
    for (int part = 0; part < 4; ++part) sums[part] += term(column + part);
  }
  return (sums[0] + sums[1] + sums[2] + sums[3]) * (1.0F / kWidth);
}

[[gnu::flatten]] void add_and_norm(In x, In update, const float* gain, const float* bias,
                                   NormActivations& norm) {
  const Out y = norm.output;
  const Vector mean = average([&](int column) -> Vector { return y[column] = x[column] + update[column]; });
  const Vector variance = average([&](int column) -> Vector { return (y[column] - mean).square(); });
  const Vector scale = (variance + kNormEpsilon).rsqrt();
  for (int column = 0; column < kWidth; ++column) {
    y[column] = (y[column] - mean) * scale * gain[column] + bias[column];
  }
  Out{norm.mean}[0] = mean;
  Out{norm.scale}[0] = scale;
}

[[gnu::flatten]] void read_ink(const Grid& grid, Activation& ink) {
  using Rows = Eigen::Array<int, kVectorSize, 1>;
  const Rows rows =
      Eigen::Map<const Eigen::Array<std::uint16_t, kVectorSize, 1>>(grid.rows.data()).cast<int>();
  const Out columns = ink;
  for (int x = 0; x < kSide; ++x) {
    columns[x] = rows.unaryExpr([x](int row) { return static_cast<float>((row >> (kSide - 1 - x)) & 1); });
  }
}

[[gnu::flatten]] void embed(Embedding tables, const Query& query, const Activation& ink,
                            Activation& embedded) {
  const Out x = embedded;
  for (int first = 0; first < kWidth; first += kVectorSize) {
    // The pen has so few cells that looking their rows up beats a matrix product.
    const In positions(tables.position + first, kWidth);
    const In pen_rows(tables.pen_embedding + first, kWidth);
    Square tokens;
    for (int token = 0; token < kTokens; ++token) tokens[token] = positions[token];
    for_each_cell(query.pen, [&](Cell cell) { tokens[cell.y] += pen_rows[cell.x]; });
    Square columns;
    transpose(tokens, columns);
    multiply(kVectorSize, kSide, {tables.embedding + first, 1, kWidth}, ink,
             [&](int column, const Vector& sum) { x[first + column] = sum + columns[column]; });
  }
  if (query.hint) {
    const float* hint = tables.label_table + (1 + *query.hint) * kWidth;
    for (int column = 0; column < kWidth; ++column) x[column] += hint[column];
  }
}

void project(const Model& model, int index, Activations& all) {
  const LayerTensors& tensors = model.tensors().layers[index];
  const Activation& x = all.input_of(index);
  LayerActivations& layer = all.layers[index];
  linear(x, model, tensors.query, layer.query);
  linear(x, model, tensors.key, layer.key);
  linear(x, model, tensors.value, layer.value);
}

void attend(const Model& model, int index, Activations& all) {
  LayerActivations& layer = all.layers[index];
  const int heads = model.config().heads;
  const int width = model.config().head_width();
  const float scale = 1 / std::sqrt(static_cast<float>(width));
  for (int head = 0; head < heads; ++head) {
    const int column = head * width;
    const Out scores = Out(layer.scores).from(head * kTokens);
    const Out attention = Out(layer.attention).from(head * kTokens);
    compare(&layer.query(0, column), &layer.key(0, column), width, scale, scores);
    softmax(scores, attention);
    mix(attention.data, &layer.value(0, column), width, &layer.mixed(0, column));
  }
  linear(layer.mixed, model, model.tensors().layers[index].projection, layer.projected);
}

void feed_forward(const Model& model, int index, Activations& all) {
  const LayerTensors& tensors = model.tensors().layers[index];
  LayerActivations& layer = all.layers[index];
  add_and_norm(all.input_of(index), layer.projected, model[tensors.attention_gain].data(),
               model[tensors.attention_bias].data(), layer.attention_norm);

  const Activation& x = layer.attention_norm.output;
  dense(x, model, tensors.expand,
        [hidden = Out(layer.hidden).data, bias = model[tensors.expand_bias].data()](
            int column, const Vector& sum) { Out{hidden}[column] = (sum + bias[column]).max(0.0F); });
  affine(layer.hidden, model, tensors.contract, tensors.contract_bias, layer.contracted);
  add_and_norm(x, layer.contracted, model[tensors.feed_forward_gain].data(),
               model[tensors.feed_forward_bias].data(), layer.feed_forward_norm);
}

[[gnu::flatten]] void predict_cells(const Model& model, Activations& all, Prediction& prediction) {
  const Tensors& tensors = model.tensors();
  affine(all.input_of(model.config().layers), model, tensors.output, tensors.output_bias, all.logits);
  Square rows;
  transpose(all.logits, rows);
  const Out probabilities = prediction.probabilities.data();
  for (int y = 0; y < kSide; ++y) probabilities[y] = (1 + (-rows[y]).min(kMaxExponent).exp()).inverse();
}

[[gnu::flatten]] void name(const Model& model, Activations& all, Prediction& prediction) {
  using Token = Eigen::Vector<float, kWidth>;
  Token pooled = Token::Constant(0);
  add_totals(all.input_of(model.config().layers), kWidth, pooled.data());
  pooled *= 1.0F / kTokens;
  Token::Map(all.pooled.data()) = pooled;

  const Tensors& tensors = model.tensors();
  const float* table = model[tensors.label_table].data();
  const float* bias = model[tensors.label_bias].data();
  const auto score = [&](int row) { return Token::Map(table + row * kWidth).dot(pooled) + bias[row]; };
  prediction.finished = score(0);
  for (int row = 1, rows = tensors.label_table.rows; row < rows; ++row)
    prediction.scores[row - 1] = score(row);
}

}  // namespace
}  // namespace inkling::INKLING_KERNELS

template <>
inkling::ForwardKernels inkling::built_for<inkling::ForwardKernels, inkling::INKLING_KERNELS::kThisSet>() {
  using namespace INKLING_KERNELS;
  return {read_ink, embed, project, attend, feed_forward, predict_cells, name};
}
