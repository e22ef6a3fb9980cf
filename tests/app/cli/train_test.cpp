#include <gmock/gmock.h>

#include <QFile>
#include <QTemporaryDir>
#include <csignal>

#include "app/state/files/disk.h"
#include "core/model/model_file.h"
#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Train : public testing::Test {
 protected:
  QStringList command(const QString& name) const {
    return {"train", "--steps", "300", "--batch", "16", "--layers", "1", "--output", folder.filePath(name)};
  }

  /// Starts a run, and sends the signal once that has got further than the run before it.
  void interrupt(const QString& name, int signal) {
    const QString checkpoint = folder.filePath(name + ".checkpoint");
    const auto step = [&] {
      return QFile::exists(checkpoint)
                 ? metadata_number(parse_safetensors(read_bytes(checkpoint).toStdString()), "step")
                 : 0;
    };
    const int before = step();
    QProcess process;
    process.start(cli_path(), command(name) << "--checkpoint-seconds"
                                            << "0");
    while (step() < before + 3) ASSERT_FALSE(process.waitForFinished(1));
    kill(static_cast<pid_t>(process.processId()), signal);
    process.waitForFinished();
    if (signal == SIGINT) {
      EXPECT_THAT(process.readAllStandardError().toStdString(), HasSubstr("stopped at step"));
    }
    EXPECT_FALSE(QFile::exists(folder.filePath(name)));
  }

  QTemporaryDir folder;
};

TEST_F(Train, GivesTheSameFileAfterCtrlCAndKills) {
  ASSERT_EQ(run_cli(command("unbroken")).status, 0);
  for (const int signal : {SIGKILL, SIGINT, SIGKILL}) interrupt("broken", signal);
  const CliResult result = run_cli(command("broken"));
  EXPECT_THAT(result.err, HasSubstr("resuming from step"));
  EXPECT_THAT(result.err, HasSubstr("100%"));
  EXPECT_TRUE(read_bytes(folder.filePath("broken")) == read_bytes(folder.filePath("unbroken")));
  EXPECT_FALSE(QFile::exists(folder.filePath("broken.checkpoint")));
}

TEST_F(Train, KeepsAnotherRunsCheckpointUntilToldToRestart) {
  interrupt("model", SIGKILL);
  const QByteArray checkpoint = read_bytes(folder.filePath("model.checkpoint"));
  EXPECT_THAT(cli_failure(command("model") << "--seed"
                                           << "2"),
              HasSubstr("--restart"));
  EXPECT_TRUE(read_bytes(folder.filePath("model.checkpoint")) == checkpoint);
  EXPECT_EQ(run_cli(command("model") << "--seed"
                                     << "2"
                                     << "--restart")
                .status,
            0);
}

TEST_F(Train, FailsBeforeTheWork) {
  EXPECT_THAT(cli_failure({"train", "--output", folder.filePath("no/such/model")}), HasSubstr("cannot save"));
  EXPECT_THAT(cli_failure({"train", "--output", folder.path()}), HasSubstr("is a folder"));
  EXPECT_THAT(cli_failure(command("model") << "--heads"
                                           << "3"),
              HasSubstr("heads"));
  EXPECT_THAT(cli_failure({"train", "--steps", "-1"}), HasSubstr("--steps"));
  EXPECT_THAT(cli_failure({"train", "--shapes", "missing.shapes"}), HasSubstr("missing.shapes"));
}

}  // namespace
}  // namespace inkling
