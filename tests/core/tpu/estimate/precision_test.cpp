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

TEST(Precision, Int8GivesEachMatrixItsOwnSteps) {
  Model model = random_model({}, {"a"}, 1);
  const LayerTensors& layer = model.tensors().layers[0];
  model[layer.query][0] = 12.7F;
  model[layer.query][1] = -0.26F;
  model[layer.expand_bias][0] = 0.123F;
  model[layer.expand_bias][1] = 100;
  std::ranges::fill(model[layer.value], 0.0F);

  const Model rounded = with_precision(model, Precision::kInt8);
  EXPECT_FLOAT_EQ(rounded[layer.query][0], 12.7F);
  EXPECT_FLOAT_EQ(rounded[layer.query][1], -0.3F);
  EXPECT_EQ(rounded[layer.expand_bias][0], 0.123F);
  EXPECT_EQ(rounded[layer.value][0], 0);
  const std::set<float> levels(rounded[layer.key].begin(), rounded[layer.key].end());
  EXPECT_GT(levels.size(), 100U);
  EXPECT_LE(levels.size(), 255U);
}

}  // namespace
}  // namespace inkling::estimate
