// The commands that read a model: predict, info and bench.
#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include "app/state/files/disk.h"
#include "core/model/model_file.h"
#include "core/model/pass.h"
#include "core/shapes/sampler.h"
#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::HasSubstr;

QJsonObject json_of(const std::string& text) { return QJsonDocument::fromJson(text.c_str()).object(); }

Grid half_heart() {
  Grid grid = portrait(*shipped_library().find("heart"));
  for (std::uint16_t& row : grid.rows) row &= 0xff00;
  return grid;
}

TEST(Predict, AnswersALineWithSuggestionsOverlayLabelsAndProbabilities) {
  const CliResult result = run_cli({"predict", "--batch", "--probabilities"}, to_hex(half_heart()) + "\n");
  ASSERT_EQ(result.status, 0) << result.err;
  const QJsonObject answer = json_of(result.out);
  const Grid suggestion = from_hex(answer["suggestions"][0].toString().toStdString());
  EXPECT_FALSE(suggestion.empty());
  EXPECT_TRUE((suggestion & half_heart()).empty());
  EXPECT_TRUE((from_hex(answer["overlay"].toString().toStdString()) & half_heart()).empty());
  EXPECT_GE(answer["labels"].toArray().size(), 3);

  const Model model = shipped_model();
  Prediction expected;
  Pass(model).run({half_heart(), {}}, expected);
  const QJsonArray probabilities = answer["probabilities"].toArray();
  ASSERT_EQ(probabilities.size(), kCells);
  for (int cell = 0; cell < kCells; ++cell) {
    ASSERT_NEAR(probabilities[cell].toDouble(), expected.probabilities[cell], 1e-5);
  }
}

TEST(Predict, AnswersEachLineOnItsOwnAndInOrderOnAnyThreadCount) {
  const Sampler sampler(shipped_library());
  Random random(1);
  std::string lines;
  for (int count = 0; count < 300; ++count) lines += to_hex(sampler.sample(random).ink) + "\n";
  const std::string answers = run_cli({"predict", "--batch", "--threads", "1"}, lines).out;
  EXPECT_EQ(std::ranges::count(answers, '\n'), 300);
  EXPECT_EQ(run_cli({"predict", "--batch", "--threads", "3"}, lines).out, answers);
  EXPECT_THAT(answers, testing::EndsWith(run_cli({"predict", "--batch"}, lines.substr(299 * 65)).out));
  EXPECT_THAT(answers, testing::Not(HasSubstr(std::string(kUnnamedLabel))));
}

TEST(Predict, AnswersBeforeTheNextLineComes) {
  QProcess process;
  process.start(cli_path(), {"predict", "--batch", "--threads", "2"});
  for (int count = 0; count < 2; ++count) {
    process.write((to_hex(half_heart()) + "\r\n").c_str());
    while (!process.canReadLine()) ASSERT_TRUE(process.waitForReadyRead());
    EXPECT_TRUE(process.readLine().startsWith("{\"suggestions\""));
  }
  process.closeWriteChannel();
  EXPECT_TRUE(process.waitForFinished());
}

TEST(Predict, ReadsLinesAsPeopleSaveThem) {
  const std::string line = to_hex(half_heart());
  const std::string upper = QString::fromStdString(line).toUpper().toStdString();
  EXPECT_EQ(run_cli({"predict", "--batch"}, "\xef\xbb\xbf" + line + " \r\n\r\n\t" + upper + "\r" + line).out,
            run_cli({"predict", "--batch"}, line + "\n" + line + "\n" + line + "\n").out);
}

TEST(Predict, ReportsABadLineByItsNumberAfterAnsweringThoseBefore) {
  const std::string line = to_hex(half_heart()) + "\r\n";
  const CliResult result = run_cli({"predict", "--batch"}, line + "\n" + line + "oops\n" + line);
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(std::ranges::count(result.out, '\n'), 2);
  EXPECT_THAT(result.err, HasSubstr("line 4: "));
  EXPECT_THAT(cli_failure({"predict", "--batch"}, std::string(5000, '0')), HasSubstr("line 1: "));
}

TEST(Predict, TakesTheOrderAfterTheGrid) {
  const std::string grid = "e000" + std::string(60, '0');
  const auto probabilities = [&](const std::string& order) {
    return json_of(run_cli({"predict", "--batch", "--probabilities"}, grid + order + "\n").out)
        .value("probabilities");
  };
  EXPECT_NE(probabilities(" 000102"), probabilities(""));
  EXPECT_EQ(probabilities("\t00010002 "), probabilities(" 000102"));
  EXPECT_THAT(cli_failure({"predict", "--batch"}, grid + " 0003"),
              HasSubstr("the cell 03, which is not inked"));
  EXPECT_THAT(cli_failure({"predict", "--batch"}, grid + " 000"), HasSubstr("two hex digits"));
}

TEST(Predict, TidiesWhenAsked) {
  const auto tidy = [](const Grid& ink) {
    return from_hex(
        json_of(run_cli({"predict", "--batch", "--tidy"}, to_hex(ink)).out)["tidy"].toString().toStdString());
  };
  EXPECT_EQ(tidy(half_heart()), portrait(*shipped_library().find("heart")));
  EXPECT_EQ(tidy({}), Grid{});
}

TEST(Predict, PrintsAFileCompletedAndNamed) {
  const QTemporaryDir folder;
  write_atomically(folder.filePath("half.txt"), to_text(half_heart()).c_str());
  const CliResult result = run_cli({"predict", folder.filePath("half.txt"), "--shape", "heart"});
  std::string picture = result.out.substr(0, kSide * (kSide + 1));
  EXPECT_GT(std::ranges::count(picture, '+'), 10);
  std::ranges::replace(picture, '+', '.');
  EXPECT_EQ(picture, to_text(half_heart()));
  EXPECT_THAT(result.out, HasSubstr("%  "));
  EXPECT_THAT(cli_failure({"predict", folder.filePath("half.txt"), "--shape", "yeti"}), HasSubstr("'yeti'"));
}

TEST(Info, DescribesTheModelThatIsNamed) {
  const QTemporaryDir folder;
  const QString path = folder.filePath("small.safetensors");
  const Model model = random_model({1, 2, 32}, {std::string(kUnnamedLabel), "\"猫\""}, 1);
  write_atomically(path, QByteArray::fromStdString(to_bytes(to_safetensors(model))));
  const QJsonObject facts = json_of(run_cli({"info", "--json", "--model", path}).out);
  EXPECT_EQ(facts["layers"], 1);
  EXPECT_EQ(facts["heads"], 2);
  EXPECT_EQ(facts["width"], 64);
  EXPECT_EQ(facts["hidden"], 32);
  EXPECT_EQ(facts["parameters"].toInteger(), model.weights().size());
  EXPECT_EQ(facts["macs"].toInteger(), model.macs());
  EXPECT_EQ(facts["labels"], QJsonArray{"\"猫\""});
  EXPECT_EQ(json_of(run_cli({"--model", path, "info", "--json"}).out), facts);
  EXPECT_EQ(run_cli({"predict", "--batch", "--model", path}, to_hex(half_heart())).status, 0);
}

TEST(Bench, GivesMeasuredPercentilesAndNoCyclesOnTheCpu) {
  const QJsonObject figures = json_of(run_cli({"bench", "--json", "--seconds", "0.02"}).out);
  EXPECT_GT(figures["p50_us"].toDouble(), 0);
  EXPECT_GE(figures["p99_us"].toDouble(), figures["p50_us"].toDouble());
  EXPECT_FALSE(figures.contains("cycles"));
}

TEST(Cli, FailsWithOneLineThatNamesTheCause) {
  EXPECT_THAT(cli_failure({}), HasSubstr("name a command"));
  EXPECT_THAT(cli_failure({"paint"}), HasSubstr("paint"));
  EXPECT_THAT(cli_failure({"predict"}), HasSubstr("--batch"));
  EXPECT_THAT(cli_failure({"predict", "a.png", "--batch"}), HasSubstr("excludes"));
  EXPECT_THAT(cli_failure({"predict", "missing.png"}), HasSubstr("missing.png"));
  EXPECT_THAT(cli_failure({"predict", "--batch", "--threshold", "nan"}), HasSubstr("--threshold"));
  EXPECT_THAT(cli_failure({"bench", "--backend", "gpu"}), HasSubstr("gpu"));
  EXPECT_THAT(cli_failure({"bench", "--port", "virtual"}), HasSubstr("--backend fpga"));
  EXPECT_THAT(cli_failure({"info", "--model", "missing"}), HasSubstr("missing"));
  EXPECT_THAT(run_program("env", {"INKLING_SIMD=neon", cli_path(), "info"}).err, HasSubstr("INKLING_SIMD"));
}

}  // namespace
}  // namespace inkling
