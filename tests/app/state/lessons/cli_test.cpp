// `inkling-cli train EXAMPLES` and `inkling-cli lessons`.
#include "tests/app/cli/cli.h"

#include <gmock/gmock.h>

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <csignal>

#include "app/state/files/disk.h"
#include "app/state/files/export.h"
#include "app/state/lessons/lesson_store.h"
#include "tests/core/teaching/novelties.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto kZigzag = R"({"word":"zigzag","drawing":[[[0,80,160,255],[0,200,0,200]]]})";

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
  write_drawing(folder.filePath("half.png"), {grid_of(half_redrawn(1, random))});
  const QStringList predict{"predict", folder.filePath("half.png"), "--shape", "new cat"};
  EXPECT_GT(std::ranges::count(run_cli(predict + QStringList{"--model", output}).out, '+'), 10);
  EXPECT_THAT(cli_failure(predict), HasSubstr("knows no shape"));
}

TEST_F(TeachByCli, AQuickDrawFileIsTaughtUnderItsWordOrAName) {
  const QString file = folder.filePath("zigzag.ndjson");
  write_atomically(file, kZigzag);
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
  EXPECT_THAT(cli_failure({"train", folder.path()}), HasSubstr("no picture, text grid or Quick, Draw! file"));
  write_atomically(folder.filePath("cut.png"), "\x89PNG");
  EXPECT_THAT(cli_failure({"train", folder.filePath("cut.png")}), HasSubstr("cut.png"));
  EXPECT_TRUE(store.read().lessons.empty());
}

TEST_F(TeachByCli, TakesWhatIsUsableInAFolderAndNamesTheRest) {
  write_atomically(examples + "/README.txt", "Drawn in class, a folder for each shape.\n");
  write_atomically(examples + "/labels.csv", "file,label\n0.png,cat\n");
  write_atomically(examples + "/new cat/3.png", "\x89PNG");
  write_atomically(examples + "/new cat/4.heic", "A photo.");
  write_drawing(examples + "/new cat/blank.png", {});
  QDir().mkpath(examples + "/new kite/older");
  write_atomically(examples + "/zigzag.ndjson", kZigzag);
  const CliResult result = run_cli({"train", examples, "--steps", "1"});
  EXPECT_EQ(result.out, "zigzag: 1 drawing\nnew cat: 3 drawings\nnew kite: 3 drawings\n");
  for (const char* name : {"README.txt", "labels.csv", "3.png", "4.heic", "blank.png", "older", "notes.md"}) {
    EXPECT_THAT(result.err, testing::ContainsRegex(name + std::string(":[^\n]*passed over")));
  }
}

TEST_F(TeachByCli, ShowsALessonsDrawingsAndRemovesOne) {
  store.add(lessons);
  store.cancel_learning();
  EXPECT_THAT(run_cli({"lessons", "--show", "new cat"}).out,
              HasSubstr("drawing 2\n" + to_text(lessons[0].drawings[1])));
  EXPECT_THAT(cli_failure({"lessons", "--remove", "new cat", "--drawing", "4"}), HasSubstr("only 3"));
  ASSERT_EQ(run_cli({"lessons", "--remove", "new cat", "--drawing", "2"}).status, 0);
  lessons[0].drawings.erase(lessons[0].drawings.begin() + 1);
  EXPECT_EQ(store.read().lessons, lessons);
  run_cli({"lessons", "--remove", "new cat"});
  EXPECT_EQ(run_cli({"lessons", "--remove", "new kite"}).err, "inkling-cli: removed 'new kite'\n");
}

TEST_F(TeachByCli, CtrlCCancelsAndAnyOtherEndLeavesLearningDue) {
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    QProcess process;
    process.start(cli_path(), {"train", examples, "--steps", "1000000", "--threads", "2"});
    // Its second thread starts with the learning.
    const QDir threads(QString("/proc/%1/task").arg(process.processId()));
    while (threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size() < 2)
      ASSERT_FALSE(process.waitForFinished(10));
    kill(static_cast<pid_t>(process.processId()), signal);
    ASSERT_TRUE(process.waitForFinished(-1));
    EXPECT_EQ(store.read().lessons, lessons);
    EXPECT_EQ(store.read().due, signal != SIGINT);
  }
  EXPECT_THAT(run_cli({"lessons"}).out, HasSubstr("new cat: 3 drawings, not learnt yet"));
}

TEST_F(TeachByCli, WeightsTaughtByTheFirstReleaseRunOnEveryBackend) {
  const QString weights = INKLING_VERSION_1 "/weights.safetensors";
  const Lesson kite = load_bundle(weights.toStdString()).lessons.at(1);
  for (const QStringList& backend : {QStringList{"cpu"}, {"simulator"}, {"fpga", "--port", "virtual"}}) {
    const CliResult result =
        run_cli(QStringList{"predict", "--batch", "--model", weights, "--backend"} + backend,
                to_hex(kite.drawings[0]));
    EXPECT_THAT(result.out, HasSubstr(R"("labels":["my kite")")) << result.err;
  }
}

TEST_F(TeachByCli, LessonsOfTheFirstReleaseAreLearntAgainAndLeadUnderANameThatShips) {
  QDir().mkpath(store.folder());
  for (const QFileInfo& file : QDir(INKLING_VERSION_1).entryInfoList(QDir::Files)) {
    QFile::copy(file.filePath(), QDir(store.folder()).filePath(file.fileName()));
  }
  const Lessons old = store.read().lessons;
  ASSERT_EQ(old, load_bundle(INKLING_VERSION_1 "/weights.safetensors").lessons);
  for (const Lesson& lesson : old) {
    Grid ink = lesson.drawings[0];
    std::fill(ink.rows.begin() + 10, ink.rows.end(), 0);
    const CliResult result = run_cli({"predict", "--batch", "--model", "taught"}, to_hex(ink));
    EXPECT_THAT(result.out, HasSubstr(R"("labels":[")" + lesson.name + '"')) << result.err;
  }
  EXPECT_EQ(run_cli({"lessons"}).out, "cat: 2 drawings\nmy kite: 2 drawings\n");
}

TEST_F(TeachByCli, AKillWhileAStaleLockIsClearedLocksNothing) {
  write_atomically(folder.filePath("new.txt"), "###\n#..\n###\n");
  ASSERT_EQ(run_cli({"train", folder.filePath("new.txt"), "--steps", "1"}).status, 0);
  for (const char* suffix : {"", ".rmlock"}) write_atomically(store.folder() + "/lock" + suffix, "");
  EXPECT_EQ(run_cli({"lessons", "--remove", "new"}).status, 0);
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
    ASSERT_TRUE(contents.problems.empty());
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
