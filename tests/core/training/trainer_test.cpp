#include "core/training/trainer.h"

#include <gmock/gmock.h>

#include <atomic>

#include "core/grid/raster.h"
#include "core/model/model_file.h"
#include "core/model/rounding.h"
#include "tests/app/failure.h"

namespace inkling {
namespace {

using testing::HasSubstr;

/// The first half of a line across (label 0) or down (label 1).
Example half_line(Label label, int place) {
  const auto at = [&](int along) { return label == 0 ? Cell{along, place} : Cell{place, along}; };
  return {line(at(0), at(7)), line(at(8), at(15)), label};
}

Example any_half_line(Random& random) {
  const Label label = random.below(2);
  return half_line(label, random.below(kSide));
}

Model first_model() { return random_model({}, {"across", "down"}, 1); }

Recipe recipe_of(int steps, int batch, std::uint64_t seed = 1) {
  Recipe recipe;
  recipe.steps = steps;
  recipe.batch = batch;
  recipe.seed = seed;
  return recipe;
}

Model trained(const Recipe& recipe, int threads) {
  Trainer trainer(first_model(), any_half_line, recipe, threads);
  while (!trainer.done()) trainer.step();
  return trainer.model();
}

TEST(Trainer, LearnsToCompleteAndToName) {
  const Model model = trained(recipe_of(200, 32), 1);
  Pass pass(model);
  for (const Label label : {0, 1}) {
    const Example example = half_line(label, 11);
    Prediction prediction;
    pass.run({example.ink, {}}, prediction);
    EXPECT_GT(prediction.scores[label], prediction.scores[1 - label] + 3);
    EXPECT_LT(prediction.finished, -3);
    for (const Cell cell : (~example.ink).cells()) {
      ASSERT_EQ(prediction.probabilities[cell.index()] > 0.5F, example.missing.test(cell));
    }
  }
}

TEST(Trainer, EndsWithMatricesThatFit8Bits) {
  const Model model = trained(recipe_of(2, 16), 1);
  Model rounded = model;
  round_matrices(rounded);
  EXPECT_TRUE(rounded == model);
}

TEST(Trainer, DependsOnTheSeedAndNotOnTheThreads) {
  const Model alone = trained(recipe_of(4, 100), 1);
  EXPECT_TRUE(trained(recipe_of(4, 100), 2) == alone);
  EXPECT_TRUE(trained(recipe_of(4, 100), 5) == alone);
  EXPECT_FALSE(trained(recipe_of(4, 100, 2), 1) == alone);
}

TEST(Trainer, ResumesToTheSameBits) {
  const Recipe recipe = recipe_of(6, 32);
  Trainer first(first_model(), any_half_line, recipe);
  for (int step = 0; step < 3; ++step) first.step();
  Trainer second(first_model(), any_half_line, recipe);
  second.resume(parse_safetensors(to_bytes(first.checkpoint())));
  EXPECT_EQ(second.steps_done(), 3);
  while (!second.done()) second.step();
  EXPECT_TRUE(second.model() == trained(recipe, 1));
}

TEST(Trainer, RefusesAnotherRunsCheckpointAndADamagedOne) {
  Trainer trainer(first_model(), any_half_line, recipe_of(6, 32));
  const auto refusal = [&](const Safetensors& file) { return failure_of([&] { trainer.resume(file); }); };
  const auto other_examples = [](Random& random) { return half_line(0, random.below(kSide)); };
  EXPECT_THAT(refusal(Trainer(first_model(), any_half_line, recipe_of(7, 32)).checkpoint()),
              HasSubstr("other"));
  EXPECT_THAT(refusal(Trainer(first_model(), other_examples, recipe_of(6, 32)).checkpoint()),
              HasSubstr("other"));
  EXPECT_THAT(refusal(to_safetensors(first_model())), HasSubstr("other"));

  Safetensors file = trainer.checkpoint();
  file.tensors.erase("optimiser.second");
  EXPECT_THAT(refusal(file), HasSubstr("damaged"));
  file.metadata["step"] = "7";
  EXPECT_THAT(refusal(file), HasSubstr("past the last step"));
}

TEST(Trainer, SaysWhenItHasDiverged) {
  Model model = first_model();
  model[model.tensors().label_bias][1] = std::numeric_limits<float>::infinity();
  Trainer trainer(model, any_half_line, recipe_of(1, 16));
  EXPECT_THAT(failure_of([&] { trainer.step(); }), HasSubstr("diverged"));
}

TEST(Workers, RunEachTaskOnceAndPassOnAFailure) {
  Workers workers(3);
  std::vector<std::atomic<int>> runs(50);
  for (int round = 0; round < 200; ++round)
    workers.run(50, [&](int index, int /*worker*/) { ++runs[index]; });
  for (const auto& count : runs) ASSERT_EQ(count, 200);
  const auto failing = [](int index, int /*worker*/) {
    if (index == 5) throw Error("five");
  };
  EXPECT_EQ(failure_of([&] { workers.run(9, failing); }), "five");
  EXPECT_NO_THROW(workers.run(5, failing));
}

}  // namespace
}  // namespace inkling
