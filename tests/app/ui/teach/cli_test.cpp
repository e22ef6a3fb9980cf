// `inkling-cli train EXAMPLES` and `inkling-cli lessons`.
#include "tests/app/cli/cli.h"

#include <gmock/gmock.h>

#include <QElapsedTimer>
#include <QTemporaryDir>

#include "app/state/files/disk.h"
#include "app/state/files/export.h"
#include "app/state/lessons/lesson_store.h"
#include "tests/core/teaching/novelties.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::HasSubstr;
using testing::Not;

class TeachByCli : public testing::Test {
 protected:
  TeachByCli() {
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    const QStringList suffixes{"png", "TXT", "pbm"};
    for (const Lesson& lesson : lessons) {
      const QString inner = examples + "/" + QString::fromStdString(lesson.name);
      QDir().mkpath(inner);
      write_atomically(inner + "/notes.md", "Not a drawing.");
      for (int index = 0; index < 3; ++index) {
        write_drawing(QString("%1/%2.%3").arg(inner).arg(index).arg(suffixes[index]),
                      {lesson.drawings[index]});
      }
    }
  }

  QTemporaryDir folder;
  QString examples = folder.filePath("my examples");
  QString output = folder.filePath("taught.safetensors");
  Lessons lessons{novel_lessons(2).back(), novel_lessons(2).front()};  // By name.
  LessonStore store{folder.filePath("inkling")};
};

TEST_F(TeachByCli, AFolderBecomesAWeightsFileThatCarriesItsShapes) {
  EXPECT_EQ(run_cli({"train", examples, "--steps", "300", "-o", output}).out,
            "new cat: 3 drawings\nnew kite: 3 drawings\n");
  EXPECT_EQ(load_bundle(output.toStdString()).lessons, lessons);
  EXPECT_TRUE(store.read().lessons.empty());

  Random random(3);
  write_drawing(folder.filePath("half.png"), {half_redrawn(1, random)});
  const QStringList predict{"predict", folder.filePath("half.png"), "--shape", "new cat"};
  EXPECT_GT(std::ranges::count(run_cli(predict + QStringList{"--model", output}).out, '+'), 10);
  EXPECT_THAT(cli_failure(predict), HasSubstr("knows no shape"));
}

TEST_F(TeachByCli, AQuickDrawFileIsTaughtUnderItsWordOrAName) {
  const QString file = folder.filePath("zigzag.ndjson");
  write_atomically(file, R"({"word":"zigzag","drawing":[[[0,80,160,255],[0,200,0,200]]]})");
  EXPECT_EQ(run_cli({"train", file, "--steps", "1", "-o", output}).out, "zigzag: 1 drawing\n");
  EXPECT_EQ(run_cli({"train", file, "--steps", "1", "-o", output, "--model", output, "--name", "зигзаг"}).out,
            "zigzag: 1 drawing\nзигзаг: 1 drawing\n");
}

TEST_F(TeachByCli, WithoutAnOutputTheShapesAreTheWindows) {
  ASSERT_EQ(run_cli({"train", examples, "--steps", "1"}).status, 0);
  EXPECT_EQ(store.read().bundle.lessons, lessons);
  EXPECT_THAT(run_cli({"info", "--model", "taught"}).out, HasSubstr("new kite"));
  EXPECT_THAT(run_cli({"info"}).out, Not(HasSubstr("new kite")));
  EXPECT_EQ(run_cli({"lessons", "--rename", "new cat", "--to", "猫"}).out,
            "猫: 3 drawings\nnew kite: 3 drawings\n");
  EXPECT_EQ(run_cli({"lessons", "--remove", "new kite"}).out, "猫: 3 drawings\n");
  EXPECT_EQ(run_cli({"lessons", "--restore"}).out, "猫: 3 drawings, not learnt\n");
}

TEST_F(TeachByCli, FailsBeforeTheWork) {
  EXPECT_THAT(cli_failure({"train", examples, "--name", "both"}), HasSubstr("holds 2"));
  EXPECT_THAT(cli_failure({"train", examples, "--layers", "3"}), HasSubstr("excludes"));
  EXPECT_THAT(cli_failure({"train", examples, "-o", folder.filePath("no/such")}), HasSubstr("cannot save"));
  EXPECT_THAT(cli_failure({"train", folder.filePath("none.ndjson")}), HasSubstr("none.ndjson"));
  EXPECT_THAT(cli_failure({"train", folder.path()}), HasSubstr("no picture or text grid"));
  write_atomically(examples + "/new cat/3.png", "\x89PNG");
  EXPECT_THAT(cli_failure({"train", examples}), HasSubstr("3.png"));
  EXPECT_TRUE(store.read().lessons.empty());
}

TEST_F(TeachByCli, AHundredKillsDamageNoFileAndLoseNoDrawing) {
  Random random(1);
  const QString file = folder.filePath("new.txt");
  const QStringList command{"train", file, "--steps", "1", "--threads", "1"};
  const auto draw = [&] { write_atomically(file, to_text(random_grid(random, 0.05F)).c_str()); };
  draw();
  QElapsedTimer timer;
  timer.start();
  ASSERT_EQ(run_cli(command).status, 0);
  const int lifetime = static_cast<int>(timer.elapsed());

  std::vector<Grid> kept = store.read().lessons.at(0).drawings;
  for (int kills = 0, runs = 0; kills < 100; ++runs) {
    ASSERT_LT(runs, 1000);
    if (kept.size() < kMaxLessonDrawings) draw();
    QProcess process;
    process.start(cli_path(), command);
    if (!process.waitForFinished(random.below(lifetime))) {
      process.kill();
      process.waitForFinished();
      ++kills;
    }
    const LessonStore::Contents contents = store.read();
    ASSERT_TRUE(contents.problems.empty() && !contents.outdated);
    ASSERT_EQ(contents.bundle.lessons.size(), 1);
    const std::vector<Grid>& now = contents.lessons.at(0).drawings;
    ASSERT_EQ(std::ranges::mismatch(kept, now).in1, kept.end());
    kept = now;
  }
  EXPECT_GT(kept.size(), 1);
  EXPECT_EQ(run_cli({"lessons", "--remove", "new"}).status, 0) << "a kill has left the store locked";
}

}  // namespace
}  // namespace inkling
