#include "app/state/comparison/agreement.h"

#include <gtest/gtest.h>

#include "tests/app/state/comparison/timings.h"

namespace inkling {
namespace {

/// `mark` tells the answers to one drawing apart.
Answer answer_to(int drawing, float mark = 0) {
  Answer answer{{}, {}, tpu_timing(1000, true)};
  answer.ink.rows[0] = drawing;
  answer.prediction.finished = mark;
  return answer;
}

TEST(Pairing, MatchesALateSideByItsDrawingAndOnlyOnce) {
  Pairing pairing;
  for (int drawing = 1; drawing <= 5; ++drawing) EXPECT_FALSE(pairing.add(1, answer_to(drawing, 1)));
  const auto [first, second] = pairing.add(0, answer_to(3, 2)).value_or(std::pair<Answer, Answer>{});
  EXPECT_EQ(first.prediction.finished, 2);
  EXPECT_EQ(second.prediction.finished, 1);
  EXPECT_EQ(second.ink.rows[0], 3);
  EXPECT_FALSE(pairing.add(0, answer_to(3)));
  EXPECT_TRUE(pairing.add(0, answer_to(5)));
}

TEST(Pairing, ForgetsWhatTheOtherSideNeverAnswers) {
  Pairing pairing;
  for (int drawing = 1; drawing <= 1000; ++drawing) pairing.add(0, answer_to(drawing));
  EXPECT_FALSE(pairing.add(1, answer_to(1)));
  EXPECT_TRUE(pairing.add(1, answer_to(1000)));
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
