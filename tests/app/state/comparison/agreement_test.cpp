#include "app/state/comparison/agreement.h"

#include <gmock/gmock.h>

#include "app/state/comparison/cross_check.h"
#include "tests/app/state/comparison/timings.h"

namespace inkling {
namespace {

Answer answer_to(int drawing, float finished = 0) {
  Answer answer{{}, {}, tpu_timing(1000, true)};
  answer.ink.rows[0] = drawing;
  answer.prediction.finished = finished;
  return answer;
}

/// For a registry of the CPU, two TPUs, a GPU and a third TPU.
std::vector<CrossCheck> checks_for_five() {
  std::array<BackendEntry, 5> entries{};
  for (const int place : {1, 2, 4}) entries[place].arithmetic = Arithmetic::kTpu;
  return CrossCheck::for_all(entries);
}

TEST(CrossCheck, EveryBackendButTheFirstHasAReference) {
  std::vector<std::tuple<int, int, bool>> pairs;
  for (const CrossCheck& check : checks_for_five())
    pairs.emplace_back(check.backend(), check.reference(), check.exact());
  EXPECT_EQ(pairs, (decltype(pairs){{1, 0, false}, {2, 1, true}, {3, 0, false}, {4, 1, true}}));
}

TEST(CrossCheck, MatchesALateSideByItsSnapshotAndOnlyOnce) {
  CrossCheck check = checks_for_five()[1];
  for (int snapshot = 1; snapshot <= 5; ++snapshot) check.add(1, snapshot, answer_to(snapshot), 1);
  check.add(0, 2, answer_to(2), 1);
  EXPECT_EQ(check.summary("A", "B"), "A against B: no pass on both yet.");
  check.add(2, 3, answer_to(3), 1);
  check.add(2, 3, answer_to(3), 1);
  EXPECT_EQ(check.summary("A", "B"), "✓ A against B: bit-exact and cycle-exact on 1 pass.");
  check.add(2, 5, answer_to(5, 2), 1);
  EXPECT_THAT(
      check.summary("A", "B"),
      testing::HasSubstr("on 1 of 2 passes. First, the score for \"finished\" is 2.00000 against 0.00000"));
}

TEST(CrossCheck, ForgetsWhatTheOtherSideNeverAnswers) {
  CrossCheck check = checks_for_five()[1];
  const int last = CrossCheck::kMostWaiting + 1;
  for (int snapshot = 1; snapshot <= last; ++snapshot) check.add(2, snapshot, answer_to(1), 1);
  for (int snapshot = 1; snapshot <= last; ++snapshot) check.add(1, snapshot, answer_to(1), 1);
  EXPECT_EQ(check.passes(), last - 1);
}

TEST(FirstDifference, FindsACellAScoreOrACycle) {
  const Answer a = answer_to(1);
  Answer b = a;
  b.timing.wall *= 2;
  EXPECT_EQ(first_difference(a, b), std::nullopt);
  b.timing.chip = ChipTiming{.cycles = Cycles{20'001}};
  EXPECT_EQ(first_difference(a, b), "20,000 cycles against 20,001");
  b.prediction.scores[7] = 0.25F;
  EXPECT_EQ(first_difference(a, b), "label 7 scores 0.00000 against 0.25000");
  b.prediction.probabilities[Cell{3, 2}.index()] = 0.5F;
  EXPECT_EQ(first_difference(a, b), "row 2, column 3 is 0.00000 against 0.50000");
}

TEST(Difference, LeavesOutInkAndCountsFlips) {
  Grid ink;
  ink.set({0, 0});
  Prediction prediction;
  Prediction reference;
  prediction.probabilities[0] = 1;
  reference.probabilities[1] = 0.51F;
  prediction.scores[1] = reference.scores[1] = 1;
  prediction.scores[2] = 5;
  const Difference result = difference(ink, prediction, reference, 2);
  EXPECT_EQ(result.cells[0], 0);
  EXPECT_EQ(result.cells[1], -0.51F);
  EXPECT_EQ(result.summary(), "mean 0.0020, worst 0.5100; 1 cell flips; same leading name");
  EXPECT_FALSE(difference(ink, prediction, reference, 3).same_name);
  EXPECT_EQ(difference(~Grid{}, prediction, reference, 2).mean, 0);
}

}  // namespace
}  // namespace inkling
