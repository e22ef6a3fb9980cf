#include <gtest/gtest.h>

#include <QProcess>
#include <QTemporaryDir>
#include <list>

#include "app/state/storage/recovery.h"
#include "tests/app/fake_backend.h"
#include "tests/app/state/storage/scribbler.h"

namespace inkling {
namespace {

constexpr int kStepsInASecond = std::chrono::seconds(1) / kScribbleInterval;

/// A scribbler that is killed at a random moment.
struct Victim {
  explicit Victim(Random& random) {
    const int steps_between_saves = std::array{1, 7, 10'000}[random.below(3)];
    const int last_step = random.between(1, 3 * kStepsInASecond / 2);
    const auto delay = std::chrono::milliseconds(random.below(kScribbleInterval.count() + 1));
    QObject::connect(&process, &QProcess::readyRead, [this, last_step, delay] {
      if (process.bytesAvailable() >= last_step) QTimer::singleShot(delay, &process, &QProcess::kill);
    });
    process.start(SCRIBBLER, {folder.path(), QString::number(steps_between_saves)});
  }

  QTemporaryDir folder;
  QProcess process;
};

int step_of(const Grid& ink) {
  EXPECT_EQ(ink, scribble(ink.rows[0]));
  return ink.rows[0];
}

void check_remains(const Victim& victim) {
  const QString saved = victim.folder.filePath("drawing.png");
  int kept = QFile::exists(saved) ? step_of(read_drawing(saved).drawing.ink) : 0;
  Editor editor;
  Document document(editor);
  const QDir copies(victim.folder.filePath("recovery"));
  Recovery recovery(copies.path(), editor, document);
  if (recovery.restore()) {
    EXPECT_GE(step_of(editor.ink()), kept);
    kept = step_of(editor.ink());
  } else {
    EXPECT_TRUE(copies.entryList({"*.json"}).empty());
  }
  EXPECT_LE(victim.process.bytesAvailable() - kept, kStepsInASecond);
}

TEST(Kill, AHundredKillsDamageNoFileAndLoseAtMostASecond) {
  constexpr int kAtOnce = 20;
  Random random(5);
  for (int kills = 0; kills < 100; kills += kAtOnce) {
    std::list<Victim> victims;
    for (int count = 0; count < kAtOnce; ++count) victims.emplace_back(random);
    for (const Victim& victim : victims) {
      ASSERT_TRUE(eventually([&] { return victim.process.state() == QProcess::NotRunning; }));
      ASSERT_GT(victim.process.bytesAvailable(), 0);
      check_remains(victim);
    }
  }
}

}  // namespace
}  // namespace inkling
