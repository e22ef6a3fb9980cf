#include "core/teaching/teaching.h"

#include <gmock/gmock.h>

#include <fstream>

#include "core/model/pass.h"
#include "core/shapes/sampler.h"
#include "tests/app/failure.h"
#include "tests/core/teaching/novelties.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::HasSubstr;

ModelBundle taught(const Lessons& lessons, int steps = 2) {
  return teach(shipped_bundle(), lessons, {.steps = steps}).value_or(shipped_bundle());
}

/// The share of the shipped library's examples that the model names rightly.
double share_named(const Model& model) {
  constexpr int kTrials = 5000;
  const Sampler sampler(shipped_library());
  Random random(77);
  Pass pass(model);
  Prediction prediction;
  int right = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const Example example = sampler.sample(random);
    pass.run({example.ink, {}}, prediction);
    const auto scores = std::span(prediction.scores).first(model.labels().size());
    right +=
        model.labels()[std::ranges::max_element(scores) - scores.begin()] == sampler.labels()[example.label]
            ? 1
            : 0;
  }
  return static_cast<double>(right) / kTrials;
}

float score_of(const Model& model, const std::string& name) {
  Prediction prediction;
  Pass(model).run({picture({"####", "#"}), {}}, prediction);
  return prediction.scores.at(std::ranges::find(model.labels(), name) - model.labels().begin());
}

TEST(Teaching, TenShapesAreSuggestedFromTheirHalvesAndTheOldOnesStay) {
  const ModelBundle bundle = taught(novel_lessons(), 0);
  EXPECT_GE(share_suggested(bundle, 50), 0.8);
  EXPECT_GE(share_named(bundle.model), share_named(shipped_model()) - 0.05);
}

TEST(Teaching, IsReproducible) { EXPECT_TRUE(taught(novel_lessons(2)) == taught(novel_lessons(2))); }

TEST(Teaching, ReportsEachStepAndStopsWhenTold) {
  std::vector<int> seen;
  const auto on_step = [&](int done, int steps) {
    EXPECT_EQ(steps, 50);
    seen.push_back(done);
    return done < 3;
  };
  EXPECT_FALSE(teach(shipped_bundle(), novel_lessons(1), {.steps = 50, .on_step = on_step}));
  EXPECT_THAT(seen, testing::ElementsAre(1, 2, 3));
}

TEST(Teaching, ALessonWithAKnownNameAddsFormsAndNoLabel) {
  const ModelBundle bundle = taught({{"heart", novel_lessons(1)[0].drawings}});
  EXPECT_EQ(bundle.model.labels(), shipped_model().labels());
  const Shape heart = *bundle.library().find("heart");
  EXPECT_GT(heart.forms.size(), shipped_library().find("heart")->forms.size());
  float shares = 0;
  for (const Form& form : heart.forms) shares += form.share;
  for (const Sprite& sprite : heart.sprites) shares += sprite.share;
  EXPECT_NEAR(shares, 1, 1e-4);
}

TEST(Teaching, LearnsADotALineAndAFullGrid) {
  const ModelBundle bundle = taught({{"dot", {picture({"#"})}},
                                     {"dash", {picture({"###"})}},
                                     {"full", {~Grid{}}},
                                     {"specks", {picture({"#.#.#", "", "#"})}}},
                                    20);
  EXPECT_NO_THROW(to_model(to_safetensors(bundle)));
}

TEST(Teaching, FillsTheLabelTableAndThenSaysThatItIsFull) {
  const std::size_t room = kMaxLabels - shipped_model().labels().size();
  ASSERT_GE(room, 100);
  Lessons lessons;
  while (lessons.size() < room)
    lessons.push_back({"shape " + std::to_string(lessons.size()), {picture({"###"})}});
  EXPECT_EQ(taught(lessons).model.labels().size(), kMaxLabels);
  lessons.push_back({"one more", {picture({"###"})}});
  EXPECT_THAT(failure_of([&] { taught(lessons); }), HasSubstr("label table is full"));
}

TEST(Recall, FollowsRenamingAndRemovalWithoutTraining) {
  const ModelBundle base = shipped_bundle();
  Lessons lessons = novel_lessons(3);
  const ModelBundle all = taught(lessons, 5);
  EXPECT_TRUE(recall(base, all, lessons) == all);

  lessons.erase(lessons.begin());
  lessons.back().name = "ботинок";
  const ModelBundle recalled = recall(base, all, lessons);
  EXPECT_EQ(recalled.lessons, lessons);
  EXPECT_THAT(recalled.model.labels(), testing::Not(testing::Contains("new kite")));
  EXPECT_EQ(score_of(recalled.model, "ботинок"), score_of(all.model, "new boot"));
  EXPECT_NE(score_of(recalled.model, "ботинок"), score_of(all.model, "new cat"));
  EXPECT_EQ(score_of(recalled.model, "heart"), score_of(all.model, "heart"));
  EXPECT_TRUE(recall(base, all, {}) == base);
}

TEST(Recall, LeavesOutWhatWasAddedSince) {
  const ModelBundle earlier = taught(novel_lessons(1));
  Lessons lessons = novel_lessons(2);
  lessons[0].drawings.push_back(picture({"###"}));
  EXPECT_TRUE(recall(shipped_bundle(), earlier, lessons) == earlier);
}

TEST(Recall, TakesNothingFromAnotherBase) {
  ModelBundle newer = shipped_bundle();
  newer.model.weights()[5] += 1;
  EXPECT_TRUE(recall(newer, taught(novel_lessons(1)), novel_lessons(1)) == newer);
}

TEST(Recall, GoesByIdAndNotByDrawings) {
  const std::vector<Grid> drawings = novel_lessons(1)[0].drawings;
  Lessons lessons;
  for (const char* name : {"one", "two", "three"}) add_lesson(lessons, {name, drawings});
  const ModelBundle two = taught({lessons[0], lessons[1]});
  EXPECT_TRUE(recall(shipped_bundle(), two, {lessons[2]}).lessons.empty());

  std::swap(lessons[0].name, lessons[1].name);
  const Model swapped = recall(shipped_bundle(), two, lessons).model;
  EXPECT_EQ(score_of(swapped, "one"), score_of(two.model, "two"));
  EXPECT_NE(score_of(swapped, "one"), score_of(two.model, "one"));
}

TEST(WeightsFile, LoadsAgainAtEveryLimit) {
  Random random(1);
  ModelBundle bundle = shipped_bundle();
  // Control characters take the most room in JSON: six bytes each.
  bundle.shapes = "shape dash\nform = 0,0 1,0\n//";
  bundle.shapes.resize(4 << 20, '\x01');
  while (bundle.lessons.size() < kMaxLabels) {
    Lesson lesson{std::to_string(bundle.lessons.size()), std::vector<Grid>(kMaxLessonDrawings)};
    lesson.name.resize(kMaxLabelBytes, '"');
    for (Grid& drawing : lesson.drawings) std::ranges::generate(drawing.rows, [&] { return random.bits(); });
    add_lesson(bundle.lessons, lesson);
  }
  const std::string path = testing::TempDir() + "inkling-every-limit.safetensors";
  std::ofstream(path, std::ios::binary) << weights_file(bundle);
  EXPECT_TRUE(load_bundle(path) == bundle);
  std::filesystem::remove(path);
}

TEST(WeightsFile, IsNotWrittenIfItWouldNotLoad) {
  ModelBundle bundle = shipped_bundle();
  bundle.model.weights()[0] = 1e9F;
  EXPECT_THAT(failure_of([&] { weights_file(bundle); }), HasSubstr("cannot be saved"));
}

}  // namespace
}  // namespace inkling
