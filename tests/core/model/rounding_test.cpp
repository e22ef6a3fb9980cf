#include "core/model/rounding.h"

#include <gmock/gmock.h>

#include <cmath>

#include "tests/core/model/reference.h"

namespace inkling {
namespace {

TEST(Rounding, TakesTheFinestPowerOfTwoThatHoldsTheLargestWeight) {
  Model model({}, {"a"});
  const Tensor key = model.tensors().layers[0].key;
  const auto rounded = [&](float largest) {
    model[key][0] = largest;
    model[key][1] = largest / 3;
    const Int8Matrix matrix = to_int8(model, key);
    return std::array<int, 3>{matrix.fraction, matrix.values[0], matrix.values[1]};
  };
  EXPECT_THAT(rounded(-1), testing::ElementsAre(6, -64, -21));
  EXPECT_THAT(rounded(127.4F / 128), testing::ElementsAre(7, 127, 42));
  EXPECT_THAT(rounded(127.6F / 128), testing::ElementsAre(6, 64, 21));
  EXPECT_THAT(rounded(1000), testing::ElementsAre(-3, 125, 42));
  EXPECT_THAT(rounded(0), testing::ElementsAre(kFinestFraction, 0, 0));
}

TEST(Rounding, GivesTheCpuTheWeightsThatTheTpuStores) {
  for (const int heads : {1, 2, 4, 8}) {
    const Model exact = scrambled_model({2, heads, 32}, 9, heads);
    Model rounded = exact;
    round_matrices(rounded);
    for (const NamedTensor& named : exact.table()) {
      SCOPED_TRACE(named.name);
      if (!named.is_matrix() || named.name == "position") {
        EXPECT_TRUE(std::ranges::equal(rounded[named.tensor], exact[named.tensor]));
        continue;
      }
      const Int8Matrix stored = to_int8(exact, named.tensor);
      const double scale = named.name.ends_with("query") ? query_scale(exact.config()) : 1;
      const auto steps = [&](float weight) { return std::ldexp(weight * scale, stored.fraction); };
      for (int index = 0; index < named.tensor.size(); ++index) {
        ASSERT_NEAR(steps(rounded[named.tensor][index]), stored.values[index], 1e-4);
        ASSERT_NEAR(steps(exact[named.tensor][index]), stored.values[index], 0.5);
      }
    }
    Model again = rounded;
    round_matrices(again);
    EXPECT_TRUE(again == rounded);
  }
}

}  // namespace
}  // namespace inkling
