#include "backends/serial/packing.h"

#include <gmock/gmock.h>

#include "core/tpu/sieve.h"

namespace inkling::serial {
namespace {

using testing::ElementsAre;

TEST(Packing, IsAsTheProtocolPageShowsIt) {
  EXPECT_THAT(pack_input(Bytes{0, 0x11, 0, 0x22, 0, 0, 0, 0, 0x33, 0}),
              ElementsAre(0x0a, 0x11, 0x22, 0x01, 0x33));
  EXPECT_EQ(unpack_output(Bytes{0x11, 0x22, 0x0a, 0x33, 0x01}, 10),
            (Bytes{0x80, 0x11, 0x80, 0x22, 0x80, 0x80, 0x80, 0x80, 0x33, 0x80}));
}

TEST(Packing, AnOutputThatDoesNotMatchItsMasksIsRefused) {
  for (const Bytes& packed : {Bytes{}, Bytes{0x00}, Bytes{0x11, 0x03, 0x00}, Bytes{0x11, 0x00, 0x00}}) {
    EXPECT_EQ(unpack_output(packed, 10), std::nullopt);
  }
}

TEST(Sieve, KeepsWhatIsAboveTheFloorAndTheBestWithTheirTies) {
  Bytes output{5, 6, 0xff, /*neither:*/ 0x90, /*ranked:*/ 3, 9, 0xf0, 3, 1};
  tpu::sift(output, {.floored = 3, .floor = 5, .ranked_from = 4, .best = 2});
  EXPECT_THAT(output, ElementsAre(0x80, 6, 0x80, 0x90, 3, 9, 0x80, 3, 0x80));
}

}  // namespace
}  // namespace inkling::serial
