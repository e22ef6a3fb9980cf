// Users' programs and products on the RTL, against the simulator.
#include <gtest/gtest.h>

#include "core/tpu/matmul/matmul.h"
#include "resources/programs.h"
#include "tests/core/tpu/text/random_source.h"
#include "tests/core/tpu/text/running.h"
#include "tests/firmware/tpu/rtl_machine.h"

namespace inkling::tpu {
namespace {

/// One chip runs them all, so each finds what the one before left behind. Returns how many had a hazard.
int expect_lockstep(bool careless) {
  RtlMachine rtl;
  Random random(1);
  int hazardous = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string text = random_source(random, careless);
    const Assembly assembly = assemble(text);
    const Run actual = run_on(rtl, assembly);
    const Run expected = simulate(assembly);
    EXPECT_TRUE(actual == expected) << first_difference(actual, expected) << " for\n" << text;
    hazardous += static_cast<int>(!assembly.warnings.empty());
  }
  return hazardous;
}

TEST(SourceLockstep, RandomProgramsWithTheAssemblersWaits) { EXPECT_EQ(expect_lockstep(false), 0); }

// About half of the 200 have one.
TEST(SourceLockstep, RandomProgramsWithHazards) { EXPECT_GT(expect_lockstep(true), 50); }

TEST(SourceLockstep, TheExamples) {
  RtlMachine rtl;
  for (const std::string_view text : resources::programs()) {
    const Assembly assembly = assemble(text);
    for (int n = 0; n < std::ssize(assembly.data); ++n)
      EXPECT_TRUE(run_on(rtl, assembly, n) == simulate(assembly, n)) << resources::title_of(text);
  }
}

TEST(SourceLockstep, AProductOfSeveralPieces) {
  Random random(2);
  DenseMatrix a(11, kPieceDepth + 3);
  DenseMatrix b(a.columns, 9);
  for (DenseMatrix* matrix : {&a, &b}) {
    for (double& value : matrix->values) value = random.between(-99, 99);
  }
  RtlMachine rtl;
  Simulator simulator(nullptr);
  const MatrixProduct actual = matmul(a, b, rtl);
  const MatrixProduct expected = matmul(a, b, simulator);
  EXPECT_TRUE(actual.split);
  EXPECT_TRUE(actual.values == expected.values);
  EXPECT_EQ(actual.work.cycles, expected.work.cycles);
}

}  // namespace
}  // namespace inkling::tpu
