// The folder that `inkling-cli firmware` writes, and the Vivado script in it.
#include <gmock/gmock.h>

#include <QDir>
#include <QTemporaryDir>
#include <fstream>

#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::HasSubstr;
using testing::Not;

class Kit : public testing::Test {
 protected:
  void write(const QString& board) const {
    const CliResult result = run_cli({"firmware", kit.path(), "--board", board});
    ASSERT_EQ(result.status, 0) << result.err;
  }

  /// Runs the script in plain Tcl, where Vivado's commands only print themselves, or do what `stand_ins`
  /// says. That checks our logic, not Vivado's.
  CliResult run_script(const std::string& argument, const std::string& setup_slack = "0.4",
                       const std::string& hold_slack = "0.0", const std::string& stand_ins = {}) const {
    return run_program("tclsh", {},
                       "proc unknown args { puts $args }\n"
                       "proc get_timing_paths check { return $check }\n"
                       "proc get_property {name check} { dict get {-setup {" +
                           setup_slack + "} -hold {" + hold_slack +
                           "}} $check }\n"
                           "proc write_bitstream {force path} { close [open $path w] }\n" +
                           stand_ins + "set argv {" + argument +
                           "}\n"
                           "if {[catch {source {" +
                           kit.filePath("bitstream.tcl").toStdString() +
                           "}} why]} { puts stderr $why; exit 2 }\n");
  }

  QTemporaryDir folder;
  QDir kit{folder.filePath("my kit/for the board")};
};

TEST_F(Kit, HoldsAllThatEachBoardIsBuiltFrom) {
  // Verilator stands in for synthesis, and must find every module among the sources that the script names.
  const std::string stand_ins =
      "proc read_verilog {sv sources} { set ::read $sources }\n"
      "proc read_xdc paths { foreach path $paths { close [open $path] } }\n"
      "proc synth_design {_ top _ part} { puts \"part $part\"; exec verilator --lint-only --top-module $top "
      "{*}$::read }\n";
  const QStringList boards =
      QDir(INKLING_SOURCE_DIR "/firmware/boards").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
  ASSERT_TRUE(boards.contains("arty_a7_100t"));
  for (const QString& board : boards) {
    kit.removeRecursively();
    write(board);
    const CliResult result = run_script("", "0.4", "0.0", stand_ins);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, HasSubstr("part xc7"));
    EXPECT_TRUE(kit.exists(board + ".bit") && kit.exists("image/weights.hex") &&
                kit.exists("image/program.hex"));
  }
}

TEST_F(Kit, LeavesABitstreamToLoadOnlyIfTimingIsMet) {
  write("basys3");
  for (const auto& [setup, hold] : {std::pair{"-0.001", "0.1"}, {"0.4", "-0.1"}, {"", ""}}) {
    EXPECT_EQ(run_script("").status, 0);
    EXPECT_THAT(run_script("program").out, HasSubstr("program_hw_devices"));

    EXPECT_EQ(run_script("", setup, hold).status, 1);
    const CliResult loaded = run_script("program");
    EXPECT_EQ(loaded.status, 1);
    EXPECT_THAT(loaded.out, Not(HasSubstr("program_hw_devices")));
  }
}

TEST_F(Kit, NeverOverwritesWhatIsThere) {
  write("basys3");
  std::ofstream(kit.filePath("bitstream.tcl").toStdString()) << "mine";
  EXPECT_THAT(cli_failure({"firmware", kit.path()}), HasSubstr("is not empty"));
  EXPECT_EQ(QFileInfo(kit, "bitstream.tcl").size(), 4);
}

TEST_F(Kit, AnUnknownBoardGetsTheListAndNoFolder) {
  EXPECT_THAT(cli_failure({"firmware", kit.path(), "--board", "../rtl"}),
              HasSubstr("arty_a7, arty_a7_100t, basys3"));
  EXPECT_FALSE(kit.exists());
}

}  // namespace
}  // namespace inkling
