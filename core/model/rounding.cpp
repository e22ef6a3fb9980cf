#include "core/model/rounding.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace inkling {
namespace {

double scale_of(const Model& model, Tensor matrix) {
  const auto is_query = [&](const LayerTensors& layer) { return layer.query.offset == matrix.offset; };
  return std::ranges::any_of(model.tensors().layers, is_query) ? query_scale(model.config()) : 1;
}

}  // namespace

double query_scale(const Config& config) { return std::numbers::log2e / std::sqrt(config.head_width()); }

Int8Matrix to_int8(const Model& model, Tensor matrix, int largest) {
  const double scale = scale_of(model, matrix);
  float peak = 0;
  for (const float weight : model[matrix]) peak = std::max(peak, std::abs(weight));

  Int8Matrix result{.values = {}, .fraction = kFinestFraction};
  const auto steps = [&](float weight) { return std::round(std::ldexp(weight * scale, result.fraction)); };
  while (std::isfinite(peak) && steps(peak) > largest) --result.fraction;
  result.values.reserve(matrix.size());
  for (const float weight : model[matrix]) result.values.push_back(static_cast<std::int8_t>(steps(weight)));
  return result;
}

void round_matrices(Model& model, int largest) {
  for (const NamedTensor& named : model.table()) {
    if (!named.is_matrix() || named.tensor.offset == model.tensors().position.offset) continue;
    const Int8Matrix rounded = to_int8(model, named.tensor, largest);
    const double step = std::ldexp(1 / scale_of(model, named.tensor), -rounded.fraction);
    std::ranges::transform(rounded.values, model[named.tensor].begin(),
                           [&](std::int8_t value) { return static_cast<float>(value * step); });
  }
}

}  // namespace inkling
