#include <gtest/gtest.h>

#include "core/compiler/compiler.h"
#include "core/tpu/text/assembly.h"
#include "core/tpu/text/disassembler.h"
#include "tests/core/tpu/cases.h"
#include "tests/core/tpu/text/random_source.h"

namespace inkling::tpu {
namespace {

Assembly expect_round_trip(const Image& image) {
  Assembly again = assemble(disassemble(image));
  EXPECT_TRUE(again.image->weights == image.weights);
  EXPECT_TRUE(again.image->code == image.code);
  const auto fields = [](const Program& each) {
    return std::tie(each.name, each.entry, each.size, each.input_bytes, each.output_bytes, each.macs);
  };
  EXPECT_TRUE(std::ranges::equal(again.image->programs, image.programs, {}, fields, fields));
  return again;
}

TEST(RoundTrip, TheShippedModelWhichHasNoHazard) {
  EXPECT_TRUE(expect_round_trip(compile(shipped_model())).warnings.empty());
}

TEST(RoundTrip, ProgramsThatSetTheirOwnWaits) {
  Random random(1);
  for (int round = 0; round < 100; ++round) expect_round_trip(*assemble(random_source(random, true)).image);
}

TEST(RoundTrip, EveryMixOfFields) {
  Random random(2);
  for (int round = 0; round < 20; ++round) expect_round_trip(*random_program(random).first);
}

TEST(Disassembler, ALineNamesOnlyTheWaitsThatApply) {
  const Assembly assembly = assemble(
      "input A 8x8 = identity\nweights B 9x16 = identity\noutput C 8x16\nmatmul C = A * B bias shift=3\nadd "
      "C = C + C");
  EXPECT_EQ(disassemble(decode(assembly.image->code[0])),
            "matmul a384 = a0 * w0 length=9 count=2 shift=3 bias");
  EXPECT_EQ(disassemble(decode(assembly.image->code[1])), "add a384 = a384 + a384 overlap=0 length=16");
}

}  // namespace
}  // namespace inkling::tpu
