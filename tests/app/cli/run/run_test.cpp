// `inkling-cli run` and `matmul`.
#include <gmock/gmock.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const QByteArray kPair = "input A = [1 2; 3 4]\nweights B = [5 6; 7 8]\noutput C 2x2\n";
const QStringList kOnBoard{"--backend", "fpga", "--port", "virtual"};

class OwnWork : public testing::Test {
 protected:
  QString file(const QByteArray& text) {
    QFile out(folder_.filePath(QString::number(++files_)));
    EXPECT_TRUE(out.open(QIODevice::WriteOnly));
    out.write(text);
    return out.fileName();
  }

 private:
  QTemporaryDir folder_;
  int files_ = 0;
};

TEST_F(OwnWork, RunPrintsOutputsAndTheAccount) {
  const QString program = file(kPair + "matmul C = A * B\n");
  EXPECT_THAT(run_cli({"run", program}).out,
              StartsWith("C =\n  19  22\n  43  50\n\n40 cycles: 8 busy, 32 fill, 0 stall\n"));
  const QJsonDocument json = QJsonDocument::fromJson(run_cli({"run", program, "--json"}).out.c_str());
  EXPECT_EQ(json["cycles"].toInt(), 40);
  EXPECT_EQ(json["programs"][0]["outputs"]["C"][1][0].toInt(), 43);
  EXPECT_THAT(cli_failure({"run", file(kPair + "matmul C = A * D\n")}),
              HasSubstr(": line 4: there is no matrix"));
  EXPECT_THAT(cli_failure({"run", program, "--backend", "cpu"}), HasSubstr("no TPU"));
  EXPECT_THAT(cli_failure({"run", program, "--port", "virtual"}), HasSubstr("--backend fpga"));
}

TEST_F(OwnWork, AHazardGoesWrongAlikeOnTheBoard) {
  const QString program = file(kPair + "scratch H 2x2\nmatmul H = A * B\nmatmul C = H * B overlap=1\n");
  const CliResult simulated = run_cli({"run", program});
  const CliResult board = run_cli(QStringList{"run", program} + kOnBoard);
  EXPECT_EQ(board.status, 0) << board.err;
  EXPECT_THAT(board.err, HasSubstr("hazard: line 6 reads H"));
  EXPECT_THAT(board.out, testing::AllOf(StartsWith(simulated.out), HasSubstr("Virtual board")));
}

TEST_F(OwnWork, RunsAreSavedAsCsvAndVcd) {
  const QString csv = file({});
  const QString vcd = file({});
  const QString program = file(kPair + "matmul C = A * B\n");
  EXPECT_EQ(run_cli({"run", program, "--trace", csv, "--vcd", vcd, "--cycles", "10:20"}).status, 0);
  EXPECT_GT(QFile(csv).size(), 40 * 20);
  EXPECT_GT(QFile(vcd).size(), 256 * 20);
  EXPECT_THAT(cli_failure({"simulate", "--vcd", vcd}), HasSubstr("at most 10,000 cycles"));
}

TEST_F(OwnWork, TheModelsOwnSourceRuns) {
  const CliResult result = run_cli({"run", file(run_cli({"simulate", "--source"}).out.c_str()), "--listing"});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr("Program: naming"));
}

TEST_F(OwnWork, MatmulPrintsCsvAndStatesItsError) {
  const QString a = file("1,2\n3,4\n");
  for (const QStringList& where : {QStringList{}, kOnBoard})
    EXPECT_EQ(run_cli(QStringList{"matmul", a, file("5,6\n7,8\n")} + where).out, "19,22\n43,50\n");
  const CliResult large = run_cli({"matmul", a, file("30000\n30000\n")});
  EXPECT_EQ(large.out, "90000\n210000\n");
  EXPECT_THAT(large.err, HasSubstr("overflowed"));
  EXPECT_THAT(run_cli({"matmul", a, file("0.1\n0.2\n")}).err, HasSubstr("an error of at most"));
  EXPECT_THAT(cli_failure({"matmul", a, file("1,2\n")}), HasSubstr("A is 2x2 and B is 1x2"));
}

}  // namespace
}  // namespace inkling
