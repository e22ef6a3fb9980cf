#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/model/model.h"
#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::HasSubstr;

QJsonObject simulate(const QStringList& arguments) {
  const CliResult result = run_cli(QStringList{"simulate", "--json"} + arguments);
  EXPECT_EQ(result.status, 0) << result.err;
  return QJsonDocument::fromJson(QByteArray::fromStdString(result.out)).object();
}

TEST(Simulate, ItsAccountAddsUpInBothModes) {
  for (const char* offload : {"model", "attention"}) {
    const QJsonObject result = simulate({"--offload", offload});
    int cycles = 0;
    for (const QJsonValue program : result["programs"].toArray()) {
      for (const QJsonValue line : program["instructions"].toArray()) cycles += line["cycles"].toInt();
    }
    EXPECT_EQ(cycles, result["cycles"].toInt());
    EXPECT_EQ(cycles, result["busy"].toInt() + result["fill"].toInt() + result["stall"].toInt());
    // A naming pass scores its labels on one of the array's eight rows.
    EXPECT_GE(result["utilisation"].toDouble(), offload == std::string("model") ? 0.88 : 0.9);
    EXPECT_LE(result["attention_cycles"].toInt(9999), 5120);
  }
}

TEST(Simulate, PrintsTheProgram) {
  EXPECT_THAT(run_cli({"simulate"}).out, testing::AllOf(HasSubstr("layer 1: softmax"),
                                                        HasSubstr("halt bytes"), HasSubstr("Modelled: ")));
}

TEST(Simulate, TakesAHint) {
  const QJsonObject result = simulate({"--shape", QString::fromStdString(shipped_model().labels().back())});
  EXPECT_EQ(result["programs"][0]["name"].toString().toStdString(), "hinted");
  EXPECT_THAT(cli_failure({"simulate", "--shape", "no such shape"}), HasSubstr("'no such shape'"));
}

}  // namespace
}  // namespace inkling
