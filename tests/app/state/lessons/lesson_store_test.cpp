#include "app/state/lessons/lesson_store.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <thread>

#include "app/state/files/disk.h"
#include "tests/app/failure.h"
#include "tests/core/teaching/novelties.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Store : public testing::Test {
 protected:
  ModelBundle taught(const Lessons& these) const {
    return teach(store.shipped(), these, {.steps = 1}).value_or(store.shipped());
  }
  QStringList files() const { return QDir(store.folder()).entryList(QDir::Files); }
  QString path(const QString& name) const { return store.folder() + "/" + name; }

  QTemporaryDir folder;
  LessonStore store{folder.path()};
  Lessons lessons = novel_lessons(2);
};

TEST_F(Store, KeepsEachLessonInAFileApartFromTheWeights) {
  store.add(lessons);
  EXPECT_FALSE(store.read().all_learnt());
  EXPECT_TRUE(store.read().due);
  store.keep(taught(lessons));
  EXPECT_EQ(files().size(), 3);
  const LessonStore::Contents contents = LessonStore(folder.path()).read();
  EXPECT_EQ(contents.lessons, lessons);
  EXPECT_TRUE(contents.bundle == taught(lessons));
  EXPECT_FALSE(contents.due);
}

TEST_F(Store, RenamesAndRemovesWithoutLearningAgain) {
  store.add(lessons);
  store.keep(taught(lessons));
  store.rename("new cat", "../猫/<b>");
  store.remove("new kite");
  EXPECT_TRUE(store.read().all_learnt());
  EXPECT_FALSE(read_bytes(path("weights.safetensors")).contains("new kite"));
  EXPECT_EQ(store.read().bundle.model.labels().back(), "../猫/<b>");
  store.remove("../猫/<b>");
  EXPECT_TRUE(files().empty());
}

TEST_F(Store, RefusesChangesThatWouldLoseOrMissAShape) {
  store.add(lessons);
  EXPECT_THAT(failure_of([&] { store.rename("new cat", "new kite"); }), HasSubstr("already"));
  EXPECT_THAT(failure_of([&] { store.rename("new cat", ""); }), HasSubstr("needs a name"));
  EXPECT_THAT(failure_of([&] { store.remove("heart"); }), HasSubstr("no taught shape 'heart'"));
  Lessons many;
  while (many.size() < kMaxLabels) many.push_back({"shape " + std::to_string(many.size()), {~Grid{}}});
  EXPECT_THAT(failure_of([&] { store.add(many); }), HasSubstr("label table is full"));
  EXPECT_EQ(store.read().lessons, lessons);
}

TEST_F(Store, RestoringTheShippedModelKeepsTheDrawings) {
  store.add(lessons);
  store.keep(taught(lessons));
  store.restore_shipped_model();
  EXPECT_TRUE(store.read().bundle == shipped_bundle());
  EXPECT_EQ(store.read().lessons, lessons);
  EXPECT_FALSE(store.read().due);
}

TEST_F(Store, WeightsOfAnotherReleaseOrDamagedOnesMakeLearningDue) {
  store.add(lessons);
  store.keep(taught(lessons));
  ModelBundle older = taught(lessons);
  older.base = "1";
  for (const std::string& bytes : {to_bytes(to_safetensors(older)), std::string("damaged")}) {
    write_atomically(path("weights.safetensors"), QByteArray::fromStdString(bytes));
    EXPECT_TRUE(store.read().due);
    EXPECT_TRUE(store.read().bundle == shipped_bundle());
    store.cancel_learning();
    EXPECT_FALSE(store.read().due);
  }
}

TEST_F(Store, ANewLessonUnderAnOldNameIsNotTheRenamedOne) {
  store.add({{"old", lessons[0].drawings}});
  store.keep(taught(store.read().lessons));
  store.rename("old", "new");
  store.add({{"old", lessons[0].drawings}});
  const LessonStore::Contents contents = store.read();
  EXPECT_EQ(contents.bundle.lessons, Lessons{contents.lessons.at(0)});
  EXPECT_EQ(contents.bundle.model.labels().back(), "new");
}

TEST_F(Store, ARenameToAShippedNameMustBeLearntAgain) {
  store.add(lessons);
  store.keep(taught(lessons));
  store.rename("new cat", "heart");
  EXPECT_TRUE(store.read().due);
  EXPECT_EQ(store.read().bundle.lessons, Lessons{lessons[0]});
}

TEST_F(Store, ARemovedDrawingLeavesTheWeightsAtOnceAndMakesLearningDue) {
  store.add(lessons);
  const ModelBundle before = taught(lessons);
  store.keep(before);
  const Grid removed = lessons[1].drawings[1];
  store.remove_drawing("new cat", removed);
  std::erase(lessons[1].drawings, removed);
  EXPECT_EQ(store.read().lessons, lessons);
  EXPECT_EQ(load_bundle(path("weights.safetensors").toStdString()).lessons, lessons);
  EXPECT_TRUE(store.read().due);
  for (const Grid& drawing : lessons[1].drawings) store.remove_drawing("new cat", drawing);
  EXPECT_EQ(store.read().lessons, Lessons{lessons[0]});
}

TEST_F(Store, TwelveLessonsOfTheMostDrawingsStayLearnt) {
  Random random(1);
  Lessons many;
  for (int count = 0; count < 12 * kMaxLessonDrawings; ++count) {
    add_lesson(many, {"shape " + std::to_string(count % 12), {random_grid(random, 0.03F)}});
  }
  store.add(many);
  store.keep(taught(many));
  EXPECT_TRUE(store.read().all_learnt());
}

TEST_F(Store, PassesOverAFileThatItCannotReadAndLeavesItAlone) {
  store.add(lessons);
  write_atomically(path("future.json"), R"({"format": "inkling lessons", "version": 2})");
  EXPECT_EQ(store.read().lessons, lessons);
  EXPECT_THAT(store.read().problems, testing::ElementsAre(HasSubstr("future.json: it has format version 2")));
  for (const Lesson& lesson : lessons) store.remove(lesson.name);
  EXPECT_EQ(files(), QStringList{"future.json"});
}

TEST_F(Store, ASlowerWindowDoesNotUndoAFasterOnesLearning) {
  store.add(lessons);
  store.keep(taught(lessons));
  store.keep(taught({lessons.front()}));
  EXPECT_TRUE(store.read().all_learnt());
}

TEST_F(Store, TwoWritersLoseNoDrawing) {
  const auto write = [this](int seed) {
    LessonStore own(folder.path());
    Random random(seed);
    for (int count = 0; count < 15; ++count) own.add({{"shared", {random_grid(random)}}});
  };
  std::thread other(write, 1);
  write(2);
  other.join();
  EXPECT_EQ(store.read().lessons.at(0).drawings.size(), 30);
}

TEST_F(Store, SaysSoIfItsFolderCannotBeMade) {
  write_atomically(store.folder(), "a file in the way");
  EXPECT_THAT(failure_of([&] { store.add(lessons); }), HasSubstr("cannot be written to"));
}

TEST(LessonName, IsTheSameHoweverItWasTyped) { EXPECT_EQ(lesson_name(" cafe\u0301 \t noir\n"), "café noir"); }

}  // namespace
}  // namespace inkling
