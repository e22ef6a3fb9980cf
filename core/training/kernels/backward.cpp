// The chain rule through core/model/kernels/forward.cpp, from its last stage to its first.
// `dy` is the loss's gradient by `y`.
#include "core/training/kernels/backward.h"

#include "core/model/kernels/vectors.h"

namespace inkling::INKLING_KERNELS {
namespace {

using Token = Eigen::Vector<float, kWidth>;

/// For `y = x * weights`, adds `x' * dy` to the weights' gradient. Here the lanes are 16 columns of y.
[[gnu::flatten, gnu::noinline]] void learn_weights(const Activation& x, In dy, Tensor weights,
                                                   float* gradient) {
  for (int first = 0; first < weights.columns; first += kVectorSize) {
    Square tokens;
    transpose(dy.from(first), tokens);
    const Out rows(gradient + weights.offset + first, weights.columns);
    multiply(weights.rows, kTokens, {x.values().data(), kTokens, 1}, tokens,
             [=](int row, const Vector& sum) { rows[row] += sum; });
  }
}

/// For `y = x * weights`, calls `finish(column, that column of dy * weights')`.
template <typename Finish>
[[gnu::flatten, gnu::noinline]] void pass_back(const float* dy, const Model& model, Tensor weights,
                                               Finish finish) {
  // With a known width every address is a constant. Otherwise each row of the tile needs a register for its
  // own.
  if (weights.columns == kWidth) {
    multiply(weights.rows, kWidth, {model[weights].data(), kWidth, 1}, dy, finish);
  } else {
    multiply<8>(weights.rows, weights.columns, {model[weights].data(), weights.columns, 1}, dy, finish);
  }
}

class Backward {
 public:
  Backward(const Model& model, const Activations& all, ActivationGradients& d, float* gradient)
      : model_(model), all_(all), d_(d), gradient_(gradient) {}

  void predict_cells() {
    const Tensors& tensors = model_.tensors();
    learn_bias(d_.outputs.logits, tensors.output_bias);
    clear(d_.x);
    linear(all_.input_of(model_.config().layers), tensors.output, d_.outputs.logits, d_.x);
  }

  [[gnu::flatten]] void name() {
    const Tensors& tensors = model_.tensors();
    const Token pooled = Token::Map(all_.pooled.data());
    const float* table = model_[tensors.label_table].data();
    float* dtable = of(tensors.label_table);
    Token dpooled = Token::Constant(0);
    for (int row = 0; row < tensors.label_table.rows; ++row) {
      const float dscore = d_.outputs.scores[row];
      dpooled += dscore * Token::Map(table + row * kWidth);
      Token::Map(dtable + row * kWidth) += dscore * pooled;
      of(tensors.label_bias)[row] += dscore;
    }
    const Out dx = d_.x;
    for (int column = 0; column < kWidth; ++column) dx[column] += dpooled[column] / kTokens;
  }

  void feed_forward(int index) {
    const LayerTensors& tensors = model_.tensors().layers[index];
    const LayerActivations& layer = all_.layers[index];
    const Activation& x = layer.attention_norm.output;
    add_and_norm(x, layer.contracted, layer.feed_forward_norm, tensors.feed_forward_gain,
                 tensors.feed_forward_bias);

    learn_bias(d_.x, tensors.contract_bias);
    learn_weights(layer.hidden, d_.x, tensors.contract, gradient_);
    pass_back(Out(d_.x).data, model_, tensors.contract,
              [hidden = In(layer.hidden).data, dhidden = Out(d_.hidden).data](int column, const Vector& sum) {
                // The ReLU's derivative, 0 or 1. Eigen 3.4 has no vector form of select().
                Out{dhidden}[column] = sum * (In{hidden}[column] * 1e30F).min(1.0F);
              });
    learn_bias(d_.hidden, tensors.expand_bias);
    linear(x, tensors.expand, d_.hidden, d_.x);

    add_and_norm(all_.input_of(index), layer.projected, layer.attention_norm, tensors.attention_gain,
                 tensors.attention_bias);
  }

  void attend(int index) {
    const LayerTensors& tensors = model_.tensors().layers[index];
    const LayerActivations& layer = all_.layers[index];
    clear(d_.mixed);
    linear(layer.mixed, tensors.projection, d_.x, d_.mixed);
    for (int head = 0; head < model_.config().heads; ++head) attend_with_head(layer, head);
    linear(all_.input_of(index), tensors.query, d_.query, d_.x);
    linear(all_.input_of(index), tensors.key, d_.key, d_.x);
    linear(all_.input_of(index), tensors.value, d_.value, d_.x);
  }

  [[gnu::flatten]] void embed(const Query& query) {
    const Tensors& tensors = model_.tensors();
    const In dx = d_.x;
    learn_weights(all_.ink, dx, tensors.embedding, gradient_);
    for (int first = 0; first < kWidth; first += kVectorSize) {
      Square tokens;
      transpose(dx.from(first), tokens);
      const Out dposition(of(tensors.position) + first, kWidth);
      for (int token = 0; token < kTokens; ++token) dposition[token] += tokens[token];
      const Out dpen(of(tensors.pen_embedding) + first, kWidth);
      for_each_cell(query.pen, [&](Cell cell) { dpen[cell.x] += tokens[cell.y]; });
    }
    if (query.hint) add_totals(dx, kWidth, of(tensors.label_table) + (1 + *query.hint) * kWidth);
  }

 private:
  float* of(Tensor tensor) const { return gradient_ + tensor.offset; }

  [[gnu::flatten]] static void clear(Out dx) {
    for (int column = 0; column < kWidth; ++column) dx[column] = Vector::Constant(0);
  }

  void learn_bias(In dy, Tensor bias) const { add_totals(dy, bias.columns, of(bias)); }

  /// Adds to `dx`: a residual stream has the gradient of its bypass in it already.
  void linear(const Activation& x, Tensor weights, In dy, Out dx) const {
    learn_weights(x, dy, weights, gradient_);
    pass_back(dy.data, model_, weights,
              [dx = dx.data](int column, const Vector& sum) { Out{dx}[column] += sum; });
  }

  /// Turns the gradient by the norm's output into that by `x + update`.
  [[gnu::flatten, gnu::noinline]] void add_and_norm(In x, In update, const NormActivations& norm, Tensor gain,
                                                    Tensor bias) {
    const Out dx = d_.x;
    const Vector mean = In(norm.mean)[0];
    const Vector scale = In(norm.scale)[0];
    const auto standardised = [&](int column) -> Vector {
      return (x[column] + update[column] - mean) * scale;
    };
    const float* gains = model_[gain].data();
    learn_bias(dx, bias);

    // The norm takes out the mean and the spread, so the gradient loses its parts along those two directions.
    Vector along_mean = Vector::Constant(0);
    Vector along_spread = Vector::Constant(0);
    for (int first = 0; first < kWidth; first += kVectorSize) {
      Square dgain;
      for (int column = first; column < first + kVectorSize; ++column) {
        dgain[column - first] = dx[column] * standardised(column);
        along_mean += dx[column] * gains[column];
        along_spread += dgain[column - first] * gains[column];
      }
      add_totals(dgain, kVectorSize, of(gain) + first);
    }
    along_mean *= 1.0F / kWidth;
    along_spread *= 1.0F / kWidth;
    for (int column = 0; column < kWidth; ++column) {
      dx[column] = (dx[column] * gains[column] - along_mean - standardised(column) * along_spread) * scale;
    }
  }

  [[gnu::flatten]] void attend_with_head(const LayerActivations& layer, int head) {
    const int width = model_.config().head_width();
    const auto part = [&](auto& activation) { return activation.values().data() + head * width * kTokens; };
    const In attention = In(layer.attention).from(head * kTokens);
    Square turned;
    transpose(attention, turned);
    mix(turned.values, part(d_.mixed), width, part(d_.value));

    Square dscores;
    compare(part(d_.mixed), part(layer.value), width, 1 / std::sqrt(static_cast<float>(width)), dscores);
    Vector expected = Vector::Constant(0);
    for (int token = 0; token < kTokens; ++token) expected += attention[token] * dscores[token];
    for (int token = 0; token < kTokens; ++token)
      dscores[token] = attention[token] * (dscores[token] - expected);

    mix(dscores.values, part(layer.key), width, part(d_.query));
    transpose(dscores, turned);
    mix(turned.values, part(layer.query), width, part(d_.key));
  }

  const Model& model_;
  const Activations& all_;
  ActivationGradients& d_;
  float* gradient_;
};

void backward(const Model& model, const Query& query, const Activations& all, ActivationGradients& d,
              float* gradient) {
  Backward back(model, all, d, gradient);
  back.predict_cells();
  if (!query.hint) back.name();
  for (int layer = model.config().layers - 1; layer >= 0; --layer) {
    back.feed_forward(layer);
    back.attend(layer);
  }
  back.embed(query);
}

}  // namespace
}  // namespace inkling::INKLING_KERNELS

template <>
inkling::BackwardKernels inkling::built_for<inkling::BackwardKernels, inkling::INKLING_KERNELS::kThisSet>() {
  return {INKLING_KERNELS::backward};
}
