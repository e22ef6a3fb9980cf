#include <gmock/gmock.h>

#include "core/tpu/machine/machine.h"
#include "resources/programs.h"
#include "tests/core/tpu/text/random_source.h"
#include "tests/core/tpu/text/running.h"

namespace inkling::tpu {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pointwise;

const std::string kPair = "input A = [1 2; 3 4]\nweights B = [5 6; 7 8]\noutput C 2x2\n";

std::string refusal(const std::string& text) {
  try {
    assemble(text);
  } catch (const SourceError& error) {
    return error.what();
  }
  return "no refusal";
}

std::string repeated(const std::string& line, int count) {
  std::string text;
  for (int n = 0; n < count; ++n) text += line;
  return text;
}

TEST(Assembly, NamedMatricesArePaddedAndLaidOut) {
  EXPECT_THAT(output_of(kPair + "matmul C = A * B"), ElementsAre(19, 22, 43, 50));
  EXPECT_THAT(output_of(kPair + "matmul C = A * B swap"), ElementsAre(19, 43, 22, 50));
  EXPECT_THAT(output_of(kPair + "matmul C = A * A'"), ElementsAre(5, 11, 11, 25));
  EXPECT_THAT(output_of(kPair + "matmul C = A * B shift=1"), ElementsAre(10, 11, 22, 25));
  EXPECT_THAT(output_of(kPair + "add C = A + B'"), ElementsAre(6, 9, 9, 12));
  EXPECT_THAT(output_of(kPair + "matmul a384 = a0 * w0 length=8"), ElementsAre(19, 22, 43, 50));
  EXPECT_THAT(output_of(kPair + "weights W = [-4 1; 1 0; 1 0]\nmatmul C = A * W bias relu"),
              ElementsAre(0, 1, 3, 1));
}

TEST(Assembly, TextAsPeopleSaveAndTypeIt) {
  EXPECT_THAT(
      output_of("\xef\xbb\xbf# Title\r\n\r\nINPUT\tA 2X2 = [[1, +2],\r\n [3.0, 4e0]]\rWeights B = [ # top\n"
                "5 6\n\n7 8\n]\noutput C 2x2\n  MatMul C=A*B Shift = 0  # done\nHALT\n\n"),
      ElementsAre(19, 22, 43, 50));
}

TEST(Assembly, PartsOfMatricesMakeTheWholeProduct) {
  const Assembly assembly = assemble(
      "input A 12x20 = random -9 9\nweights B 20x19 = random -9 9\nscratch T 8x19\noutput C 12x19\n"
      "matmul C[0:8] = A[0:8, 0:9] * B[0:9]\nmatmul T = A[:8, 9:] * B[9:]\nadd C[0:8] = C[0:8] + T\n"
      "matmul C[8:, :8] = A[8:] * B[:, :8]\nmatmul C[8:, 8:] = A[8:] * B[:, 8:]");
  const Machine start(assembly.image, assembly.image->programs[0], assembly.data[0].input);
  const DenseMatrix a = assembly.data[0].matrices[0].load(start.memory().activations);
  const DenseMatrix b = assembly.data[0].matrices[1].load(assembly.image->weights);
  DenseMatrix c(12, 19);
  for (int n = 0; n < 12 * 19 * 20; ++n)
    c(n % 12, n / 12 % 19) += a(n % 12, n / 228) * b(n / 228, n / 12 % 19);
  EXPECT_EQ(read_outputs(assembly, 0, simulate(assembly).output)[0].values, c);
  EXPECT_EQ(assembly.image->programs[0].macs, 12 * 19 * 20);
}

TEST(Assembly, FormatsChooseTheShifts) {
  EXPECT_THAT(output_of("input A q8 = [0.5 -1.25]\nweights B q4 = [0.25; 3; 0.5]\noutput C 1x1 q6\n"
                        "matmul C = A * B bias"),
              ElementsAre(1.125));
  EXPECT_THAT(output_of("input A q8 = [0.5]\ninput B = [3]\noutput C 1x1 q1\nadd C = A + B"),
              ElementsAre(3.5));
  EXPECT_THAT(output_of("input A = [0 1 0 2]\noutput C 1x4 q15\nsoftmax C = A"),
              Pointwise(DoubleNear(0.003), {0.125, 0.25, 0.125, 0.5}));
  EXPECT_THAT(output_of("input A = [30 10 30 10]\nweights G = [100 1; 100 1; 100 1; 100 1]\noutput C 1x4\n"
                        "norm C = A, G"),
              ElementsAre(101, -99, 101, -99));
}

TEST(Assembly, ErrorsNameTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"mul C = A * B",
       "expected an instruction such as matmul, or a declaration such as input, but found 'mul'"},
      {"matmul C = A * D", "no matrix called D"},
      {"matmul C = A B", "expected '*', but found 'B'"},
      {"matmul C = B * A", "B is weights"},
      {"matmul B = A * B", "B is weights"},
      {"matmul C = A * A", "or write A' if you mean that"},
      {"matmul C = A * B bias", "needs 3 rows"},
      {"matmul C = A * B rely", "found 'rely'"},
      {"matmul C = A * B shift=32", "from 0 to 31"},
      {"matmul C = A * B relu relu", "given twice"},
      {"matmul C = A[1:2] * B", "multiples of 8"},
      {"matmul C = A[:, 0:1] * B[0:1]", "at least 8 steps"},
      {"matmul C[:, 0:1] = A * B", "the result is 2x2"},
      {"matmul a384 = a0 * w0", "needs length="},
      {"matmul a384 = a0 * w0 length=4", "8 steps or more"},
      {"matmul a512 = a0 * w0 length=8", "does not fit 9 bits"},
      {"matmul a384 = a0 * w1 length=8", "reads w8, but only 8 words"},
      {"softmax C = A", "q15"},
      {"input A = [1]", "already a matrix"},
      {"input a1 = [1]", "is an address"},
      {"input D = [1 2; 3]", "this row has 1 numbers"},
      {"input D = [1.5]", "such as q8"},
      {"input D = [32768]", "fits 16 bits"},
      {"input D = [1-2]", "found '1-2]'"},
      {"input D = [1", "never closed"},
      {"input D 2x1 = [1]", "declared 2x1"},
      {"scratch D", "needs a size"},
      {"scratch D 64x64", "only 376 are left"},
      {"output D 99999x99999", "fits no memory"}};
  for (const auto& [line, cause] : cases)
    EXPECT_THAT(refusal(kPair + line), testing::AllOf(testing::StartsWith("line 4: "), HasSubstr(cause)));
  EXPECT_THAT(refusal("input A 9x8 = identity\nadd A = A + A"), HasSubstr("start with A[0:8]"));
  EXPECT_THAT(refusal(kPair + "halt\nmatmul C = A * B"), HasSubstr("line 5: this comes after the halt"));
  EXPECT_THAT(refusal("# nothing\n"), HasSubstr("no instruction"));
}

TEST(Assembly, WhatPassesALimitIsRefused) {
  EXPECT_THAT(refusal(std::string(kMaxSourceBytes + 1, '\n')), HasSubstr("2,000,000 bytes"));
  EXPECT_EQ(refusal(kPair + repeated("matmul C = A * B\n", kProgramWords - 1)), "no refusal");
  EXPECT_THAT(refusal(kPair + repeated("matmul C = A * B\n", kProgramWords)), HasSubstr("512 instructions"));
  EXPECT_THAT(refusal(repeated("matmul a511 = a0 * a0 length=500 count=63 w_step=0 out_step=0\n", 100)),
              HasSubstr("line 33: stopped here after 1,000,000 cycles"));
}

TEST(Hazards, AWarningNamesBothLinesAndTheProgramGoesWrong) {
  const std::string first = kPair + "scratch H 2x2\nmatmul H = A * B\n";
  EXPECT_THAT(output_of(first + "matmul C = H * B"), ElementsAre(249, 290, 565, 658));
  EXPECT_THAT(output_of(first + "matmul C = H * B overlap=1"), ElementsAre(0, 0, 0, 0));
  const auto warning = [](const std::string& text) { return assemble(text).warnings.at(0).text; };
  EXPECT_EQ(warning(first + "matmul C = H * B overlap=1"),
            "hazard: line 6 reads H (a8) in cycle 13, before line 5 writes it in cycle 31");
  EXPECT_THAT(warning(kPair + "matmul C = A * B\nadd C = A + A overlap=1"),
              testing::ContainsRegex("line 5 overwrites C .* before line 4 writes"));
  EXPECT_THAT(warning("input A 8x64 = identity\nweights B 64x64 = identity\nmatmul A = A * B"),
              testing::ContainsRegex("line 3 overwrites A .* before line 3 reads"));
  EXPECT_TRUE(assemble(first + "matmul C = A * B overlap=7").warnings.empty());
}

TEST(Hazards, OnlyAProgramWithAWarningGoesWrong) {
  int wrong = 0;
  int harmless = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const std::string careless = random_source(random, true);
    std::string safe = careless;
    for (std::size_t at = 0; (at = safe.find(" overlap=", at)) != std::string::npos; at += 2)
      safe.insert(at, 1, '#');
    SCOPED_TRACE(careless);
    ASSERT_TRUE(assemble(safe).warnings.empty());
    const bool same = simulate(assemble(careless)).output == simulate(assemble(safe)).output;
    const bool warned = !assemble(careless).warnings.empty();
    ASSERT_TRUE(same || warned);
    wrong += static_cast<int>(!same);
    harmless += static_cast<int>(!warned);
  }
  EXPECT_GT(wrong, 50);
  EXPECT_GT(harmless, 20);
}

TEST(Examples, RunCleanlyButForTheHazard) {
  for (const std::string_view text : resources::programs()) {
    const std::string title(resources::title_of(text));
    const Assembly assembly = assemble(text);
    EXPECT_EQ(assembly.warnings.empty(), title.find("hazard") == std::string::npos) << title;
    EXPECT_EQ(simulate(assembly).saturations, 0) << title;
  }
}

TEST(Examples, TheLargeProductKeepsTheArrayBusy) {
  const auto programs = resources::programs();
  const Assembly assembly = assemble(*std::ranges::find(programs, "A 64x64x64 product", resources::title_of));
  std::int64_t macs = 0;
  Cycles cycles{};
  for (int n = 0; n < std::ssize(assembly.data); ++n) {
    macs += assembly.image->programs[n].macs;
    cycles += simulate(assembly, n).cycles;
  }
  EXPECT_EQ(macs, 64 * 64 * 64);
  EXPECT_GE(utilisation(macs, cycles), 0.95);
}

}  // namespace
}  // namespace inkling::tpu
