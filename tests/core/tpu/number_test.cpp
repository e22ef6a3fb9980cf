#include <gmock/gmock.h>

#include <numeric>

#include "core/compiler/layout.h"
#include "core/error.h"
#include "core/tpu/isa.h"
#include "core/tpu/tables.h"
#include "tests/core/tpu/cases.h"

namespace inkling::tpu {
namespace {

TEST(Number, RoundsToNearestWithTiesUp) {
  EXPECT_EQ(round_shift(5, 1), 3);
  EXPECT_EQ(round_shift(-5, 1), -2);
  EXPECT_EQ(round_shift(-1, 1), 0);
  EXPECT_EQ(round_shift(-11, 2), -3);
  EXPECT_EQ(round_shift(-7, 0), -7);
  for (int shift = 0; shift < 6; ++shift) {
    for (int sum = -200; sum <= 200; ++sum) {
      EXPECT_EQ(round_shift(sum, shift), Format{-shift}.scale(sum)) << sum << " >> " << shift;
    }
  }
}

TEST(Number, SaturatesAndNeverWraps) {
  EXPECT_EQ(saturate(32768), 32767);
  EXPECT_EQ(saturate(-32769), -32768);
  EXPECT_EQ(saturate(Sum{1} << 39), 32767);
  EXPECT_EQ(kLinkFormat.encode(1e30), 32767);
  EXPECT_EQ(kLinkFormat.encode(-128), -32768);
  EXPECT_EQ(kLinkFormat.encode(1.5), 0x180);
}

// A board keeps the tables of the computer that built it, so no libm may round one entry another way.
TEST(Tables, AreTheSameOnEveryComputer) {
  const auto total = [](const Table& table) { return std::accumulate(table.begin(), table.end(), 0); };
  EXPECT_EQ(total(tables().exp), 6'059'301);
  EXPECT_EQ(total(tables().reciprocal), 5'814'534);
  EXPECT_EQ(total(tables().even_root), 6'949'350);
  EXPECT_EQ(total(tables().odd_root), 4'913'930);
}

TEST(Instruction, SurvivesEncoding) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const Instruction instruction = random_instruction(random);
    EXPECT_EQ(decode(encode(instruction)), instruction);
  }
}

TEST(Instruction, AnEmptyWordHalts) { EXPECT_EQ(decode(Word{}).opcode, Opcode::kHalt); }

TEST(Instruction, IsRefusedIfTheMachineCannotRunIt) {
  const auto refused = [](const Instruction& instruction, const char* cause) {
    EXPECT_THAT([&] { encode(instruction); }, testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
  };
  refused({.opcode = Opcode::kMatmul, .length = 7}, "8 steps");
  refused({.opcode = Opcode::kMatmul, .length = 8, .shift = 32}, "shift of 32");
  refused({.opcode = Opcode::kMatmul, .length = 8, .shift = -1}, "shift of -1");
  refused({.opcode = Opcode::kSoftmax, .length = 128}, "127 words");
  refused({.opcode = Opcode::kNorm, .length = 64}, "in the weights");
  refused({.opcode = Opcode::kMatmul, .length = 8, .narrow = true}, "lie in the weights");
  refused({.opcode = Opcode::kSoftmax, .length = 8, .narrow = true}, "only matmul and add");
  refused({.opcode = Opcode::kAdd, .length = 8, .count = 0}, "nothing to do");
}

}  // namespace
}  // namespace inkling::tpu
