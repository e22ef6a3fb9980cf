// The commands that a user with a board types.
#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <algorithm>
#include <cmath>
#include <csignal>
#include <fstream>

#include "backends/systolic/simulator.h"
#include "core/grid/raster.h"
#include "core/model/model_file.h"
#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class BoardCommand : public testing::Test {
 protected:
  void SetUp() override {
    board.start(cli_path(), {"board"});
    ASSERT_TRUE(board.waitForReadyRead());
    port = board.readLine().trimmed();
  }

  void TearDown() override {
    board.terminate();
    board.waitForFinished();
    EXPECT_EQ(board.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(board.exitCode(), 0);
  }

  QProcess board;
  QString port;
};

TEST_F(BoardCommand, PassesVerifyAndIsLabelledAsVirtual) {
  const CliResult result = run_cli({"verify", "--port", port, "--grids", "3"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("12 runs on 3 grids agree"));
  EXPECT_THAT(result.out, HasSubstr("Virtual board on " + port.toStdString()));
  EXPECT_THAT(result.out, HasSubstr("100 MHz, up to 12 Mbaud"));
  EXPECT_THAT(result.out, testing::ContainsRegex("Round trip +[1-9][0-9.]* .+s measured"));
}

TEST_F(BoardCommand, ServesAHostWrittenFromTheProtocolPage) {
  ASSERT_EQ(run_cli({"verify", "--port", port, "--grids", "1"}).status, 0);  // Leaves it at 12 Mbaud.

  // Not quite the model that the board holds, so that there is something to upload.
  BackendOptions options;
  Model model = shipped_model();
  for (float& weight : model[model.tensors().label_table].last(kWidth)) weight = -weight;
  options.model = std::make_shared<Model>(model);
  const QTemporaryDir folder;
  const QString path = folder.filePath("model.safetensors");
  std::ofstream(path.toStdString(), std::ios::binary) << to_bytes(to_safetensors(model));

  const auto simulator = tpu::create_simulator_backend(options);
  Prediction prediction;
  const auto pass = [&](const Query& query) {
    simulator->predict({&query, 1}, {&prediction, 1});
    std::string line = std::to_string(simulator->timing().chip.value_or(ChipTiming{}).cycles.count());
    for (const double cell : prediction.probabilities) {
      line += ' ' + std::to_string(std::lround(16 * std::log(cell / (1 - cell))));
    }
    return line + '\n';
  };
  const Grid ink = line({2, 12}, {8, 2}) | line({8, 2}, {13, 12});
  const std::string naming = pass({ink, std::nullopt});
  const auto scores = std::span(prediction.scores).first(model.labels().size());
  const auto best = static_cast<Label>(std::ranges::max_element(scores) - scores.begin());
  const std::string hinted = pass({.ink = ink, .hint = best, .brief = true});

  const CliResult result = run_program(INKLING_SOURCE_DIR "/tests/backends/serial/second_host.py",
                                       {port, to_hex(ink).c_str()}, run_cli({"image", "--model", path}).out);
  EXPECT_EQ(result.out, model.labels()[best] + '\n' + naming + hinted) << result.err;
}

TEST_F(BoardCommand, OneThatIsStoppedFailsVerifyWithAReport) {
  QProcess verify;
  verify.start(cli_path(), {"verify", "-v", "--port", port, "--grids", "1000"});
  verify.setReadChannel(QProcess::StandardError);
  for (QByteArray log; !log.contains("Mbaud") && verify.waitForReadyRead();) log += verify.readAll();
  kill(static_cast<pid_t>(board.processId()), SIGSTOP);
  EXPECT_TRUE(verify.waitForFinished());
  kill(static_cast<pid_t>(board.processId()), SIGCONT);

  EXPECT_EQ(verify.exitCode(), 1);
  const std::string report = verify.readAllStandardOutput().toStdString();
  EXPECT_THAT(report, HasSubstr("Self-test      passed\nFailed         No reply on"));
}

TEST(VerifyCommand, FailsInOneLineWithoutABoard) {
  const QTemporaryDir folder;
  EXPECT_THAT(cli_failure({"verify", "--port", folder.filePath("none")}), HasSubstr("There is no port"));
}

}  // namespace
}  // namespace inkling
