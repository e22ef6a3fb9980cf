#include <algorithm>

#include "app/state/inspection/chip_replay.h"
#include "app/state/session/text.h"
#include "core/tpu/matmul/matmul.h"
#include "resources/programs.h"
#include "tests/app/state/what_if/subjects.h"
#include "tests/core/tpu/text/running.h"
#include "tests/docs/page.h"

namespace inkling::tpu {
namespace {

using inspection::ChipReplay;
using testing::ElementsAre;

const Page kExercises("exercises.md");
enum Answer { kTiling, kHazard, kStall, kAnd, kXor };

std::string exercise(int number) {
  for (const std::string_view text : resources::programs()) {
    if (resources::title_of(text).starts_with("Exercise " + std::to_string(number))) return std::string(text);
  }
  return {};
}

std::string answer(Answer which) { return kExercises.programs().at(which); }

Account account_of(const std::string& text) {
  return ChipReplay(assemble(text), 0).recording().trace().account;
}
std::string cycles_of(const std::string& text) { return text::count(account_of(text).total()); }

TEST(Exercises, AProductByHand) {
  kExercises.says("C is `[7 7; 6 -5]`. The cell's third term joins its sum in cycle 17");
  EXPECT_THAT(output_of(exercise(1)), ElementsAre(7, 7, 6, -5));
  const ChipReplay replay(assemble(exercise(1)), 0);
  const auto sum_in = [&](int cycle) {
    return replay.scene(cycle).array.cell({1, 1}).sum.value_or(inspection::Number{}).value;
  };
  EXPECT_EQ(sum_in(16), 3);
  EXPECT_EQ(sum_in(17), -5);
  kExercises.says("first step in cycle " + std::to_string(replay.starts().front()));
}

TEST(Exercises, Tiling) {
  const std::string four =
      exercise(2) +
      "matmul C[0:8, 8:16] = A[0:8] * B[:, 8:16]\nmatmul C[8:16, 0:8] = A[8:16] * B[:, 0:8]\n"
      "matmul C[8:16, 8:16] = A[8:16] * B[:, 8:16]";
  const Assembly two = assemble(answer(kTiling));
  const Memory memory = ChipReplay(two, 0).recording().machine_at(0).memory();
  Simulator simulator(nullptr);
  const auto& matrices = two.data[0].matrices;
  const DenseMatrix whole =
      matmul(matrices[0].load(memory.activations), matrices[1].load(memory.weights), simulator).values;
  EXPECT_NE(output_of(exercise(2)), whole.values);
  for (const std::string& text : {four, answer(kTiling)}) {
    EXPECT_EQ(output_of(text), whole.values);
    kExercises.says("Both ways take " + cycles_of(text) + " cycles");
    EXPECT_EQ(ChipReplay(assemble(text), 0).recording().utilisation(), 0.5);
  }
}

TEST(Exercises, TheHazard) {
  const std::string warning = assemble(exercise(3)).warnings.at(0).text;
  Page("assembler.md").says(warning);
  EXPECT_THAT(warning, testing::ContainsRegex("cycle 13.*cycle 31"));
  EXPECT_THAT(output_of(exercise(3)), ElementsAre(0, 0, 0, 0));
  EXPECT_THAT(output_of(answer(kHazard)), ElementsAre(4, 8, 12, 16));
  kExercises.says("takes " + cycles_of(answer(kHazard)) + " cycles, and the wrong one took " +
                  cycles_of(exercise(3)));
}

TEST(Exercises, TheStall) {
  EXPECT_EQ(output_of(answer(kStall)), output_of(exercise(4)));
  EXPECT_EQ(std::ranges::count(ChipReplay(assemble(exercise(4)), 0).stretches(),
                               inspection::Stretch::Kind::kStall, &inspection::Stretch::kind),
            2);
  EXPECT_EQ(account_of(answer(kStall))[Cause::kStall], 0);
  kExercises.says(cycles_of(answer(kStall)) + " cycles in place of " + cycles_of(exercise(4)));
}

TEST(Exercises, ThePerceptronAndTheNetwork) {
  EXPECT_THAT(output_of(answer(kAnd)), ElementsAre(0, 0, 0, 1));
  std::string network = answer(kXor);
  EXPECT_THAT(output_of(network), ElementsAre(0, 1, 1, 0));
  EXPECT_THAT(output_of(network.erase(network.find("relu"), 4)), ElementsAre(2, 1, 1, 0));
}

TEST(Exercises, TheBiggerArray) {
  std::string row = "| Cycles, estimated |";
  for (const int side : {8, 16, 32, 64, 128}) {
    const what_if::Scenario scenario{.design = {.side = side, .memory_bytes = 0}};
    row += ' ' + text::count(outcome(scenario, what_if::one_product(64, 64, 64)).chip.cycles()) + " |";
  }
  kExercises.says(row);
}

TEST(AssemblerPage, ItsProgramsRunAndItsFigureHolds) {
  const Page page("assembler.md");
  EXPECT_THAT(output_of(page.programs().at(0)), ElementsAre(5, 7, 14, 13));
  for (const std::string& text : page.programs()) EXPECT_TRUE(assemble(text).warnings.empty());
  Simulator simulator(nullptr);
  const Cycles cycles = matmul({64, 64}, {64, 64}, simulator).work.cycles;
  const std::string share =
      "uses " + text::fixed(100 * utilisation(64 * 64 * 64, cycles), 1) + "% of the array";
  page.says("takes " + text::count(cycles.count()) + " cycles, and so " + share);
  kExercises.says(share);
}

}  // namespace
}  // namespace inkling::tpu
