#include "core/compiler/precision.h"

#include <gtest/gtest.h>

#include <set>

namespace inkling::estimate {
namespace {

TEST(Precision, Bfloat16KeepsEightBitsAndBreaksTiesToEven) {
  Model model({}, {"a"});
  const std::array before{1 + 0x1p-8F, 1 + 0x3p-8F, -1 - 0x1.1p-8F, 0x1.fep100F};
  const std::array after{1.0F, 1 + 0x1p-6F, -1 - 0x1p-7F, 0x1.fep100F};
  std::ranges::copy(before, model.weights().begin());
  const Model rounded = with_precision(model, Precision::kBfloat16);
  for (std::size_t n = 0; n < after.size(); ++n) EXPECT_EQ(rounded.weights()[n], after[n]);
}

TEST(Precision, WholeNumbersGiveEachMatrixItsOwnSteps) {
  Model model = random_model({}, {"a"}, 1);
  const LayerTensors& layer = model.tensors().layers[0];
  model[layer.value][0] = 7;
  model[layer.value][1] = -1.3F;
  model[layer.expand_bias][0] = 0.123F;

  const Model int8 = with_precision(model, Precision::kInt8);
  const Model int4 = with_precision(model, Precision::kInt4);
  EXPECT_EQ(int8[layer.value][1], -21.0F / 16);
  EXPECT_EQ(int4[layer.value][1], -1);
  EXPECT_EQ(int4[layer.expand_bias][0], 0.123F);
  const auto levels = [&](const Model& rounded) {
    return std::set<float>(rounded[layer.key].begin(), rounded[layer.key].end()).size();
  };
  EXPECT_GT(levels(int8), 64U);
  EXPECT_LE(levels(int8), 255U);
  EXPECT_LE(levels(int4), 15U);
}

}  // namespace
}  // namespace inkling::estimate
