// The commands that a user with a board types.
#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "backends/systolic/driver.h"
#include "backends/systolic/simulator.h"
#include "tests/app/cli/cli.h"
#include "tests/grids.h"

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
}

TEST_F(BoardCommand, ServesAHostWrittenFromTheProtocolPage) {
  ASSERT_EQ(run_cli({"verify", "--port", port, "--grids", "1"}).status, 0);  // Leaves it at 12 Mbaud.

  Random random(1);
  const Grid ink = random_grid(random, 0.1F);
  const auto image = tpu::Driver(std::make_shared<Model>(shipped_model()), Offload::kModel).image();
  const tpu::Bytes input = tpu::encode_query({ink, std::nullopt});
  const tpu::Run run = tpu::Simulator(image).run(tpu::naming_program(*image), {&input, 1}).front();
  std::string expected = std::to_string(run.cycles.count());
  for (int i = 0; i < kCells; ++i) expected += ' ' + std::to_string(static_cast<std::int8_t>(run.output[i]));

  const CliResult result =
      run_program(INKLING_SOURCE_DIR "/tests/backends/serial/second_host.py",
                  {port, QString::number(tpu::naming_program(*image).entry), to_hex(ink).c_str()});
  EXPECT_EQ(result.out, expected + '\n') << result.err;
}

TEST(VerifyCommand, FailsInOneLineWithoutABoard) {
  const QTemporaryDir folder;
  EXPECT_THAT(cli_failure({"verify", "--port", folder.filePath("none")}), HasSubstr("There is no port"));
}

/// Runs the Vivado script in plain Tcl, with commands that only print themselves. It checks our logic, not
/// Vivado's.
CliResult run_bitstream_script(const std::string& setup_slack, const std::string& hold_slack) {
  return run_program("tclsh", {},
                     "proc unknown args { puts $args }\n"
                     "proc get_timing_paths check { return $check }\n"
                     "proc get_property {name check} { dict get {-setup {" +
                         setup_slack + "} -hold {" + hold_slack +
                         "}} $check }\n"
                         "set argv {basys3 part a.sv b.sv}\n"
                         "source {" INKLING_SOURCE_DIR "/firmware/scripts/bitstream.tcl}\n");
}

TEST(BitstreamScript, WritesABitstreamOnlyIfTimingIsMet) {
  const CliResult met = run_bitstream_script("0.4", "0.0");
  EXPECT_EQ(met.status, 0);
  EXPECT_THAT(met.out, HasSubstr("write_bitstream -force basys3.bit"));

  for (const auto& [setup, hold] : {std::pair{"-0.001", "0.1"}, {"0.4", "-0.1"}, {"", ""}}) {
    const CliResult failed = run_bitstream_script(setup, hold);
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.out, testing::Not(HasSubstr("write_bitstream")));
  }
}

}  // namespace
}  // namespace inkling
