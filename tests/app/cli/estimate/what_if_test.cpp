#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>

#include "core/model/model.h"
#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::HasSubstr;

QJsonObject simulate(const QStringList& options) {
  return QJsonDocument::fromJson(run_cli(QStringList{"simulate", "--json"} + options).out.c_str()).object();
}

TEST(WhatIf, TheBaselineTakesItsKnownCycles) {
  const QJsonObject figures = simulate({"--preset", "baseline"});
  EXPECT_TRUE(figures["estimate"].toBool());
  EXPECT_EQ(figures["attention_cycles"].toInt(), 36'864);
  EXPECT_EQ(figures["wire_us"].toDouble(), 10'240 * shipped_model().config().layers);
  EXPECT_EQ(simulate({"--preset", "baseline", "--double-buffering", "off"})["attention_cycles"].toInt(),
            49'536);
}

TEST(WhatIf, AnOptionOverridesThePresetEvenWithItsDefaultValue) {
  const QJsonObject figures =
      simulate({"--preset", "baseline", "--baud", "12000000", "--offload", "model", "--memory-width", "8"});
  EXPECT_EQ(figures["baud"].toInt(), 12'000'000);
  EXPECT_EQ(figures["offload"].toString().toStdString(), "model");
  EXPECT_EQ(figures["memory_cycles"].toInt(), 0);
}

TEST(WhatIf, AnyOfItsOptionsAsksForAnEstimate) {
  EXPECT_FALSE(simulate({}).contains("estimate"));
  const QJsonObject figures = simulate(
      {"--array", "256", "--clock", "700", "--dataflow", "weight", "--batch", "3", "--zero-skipping", "on"});
  EXPECT_NEAR(figures["peak_tops"].toDouble(), 91.75, 0.005);
  EXPECT_EQ(figures["macs"].toInteger(), 3 * shipped_model().macs());
  EXPECT_TRUE(figures["int8"].toObject().contains("worst"));
  EXPECT_THAT(run_cli({"simulate", "--preset", "tpu-v1"}).out,
              HasSubstr("An estimate, from formulas: 256 × 256 weight-stationary at 700 MHz"));
}

TEST(WhatIf, EveryKnownFigureCanBeEntered) {
  EXPECT_EQ(simulate({"--product", "8,8,8"})["cycles"].toInt(), 22);
  EXPECT_EQ(simulate({"--product", "1000,128,128", "--array", "128", "--dataflow", "weight", "--memory-bytes",
                      "128"})["cycles"]
                .toInt(),
            1255);
  const QJsonObject first_tpu = simulate({"--product", "1024,256,256", "--preset", "tpu-v1"});
  EXPECT_NEAR(first_tpu["peak_tops"].toDouble(), 91.75, 0.005);
  EXPECT_NEAR(first_tpu["utilisation"].toDouble(), 0.667, 0.0005);
  EXPECT_EQ(simulate({"--product", "1,16384,4096", "--preset", "tpu-v5e"})["break_even_rows"].toInt(), 260);
}

TEST(WhatIf, AListsCyclesAreItsProductsTogether) {
  QTemporaryFile file;
  ASSERT_TRUE(file.open());
  file.write("Layer, M, N, K,\r\n\r\nfirst, 5, 9, 3,\r\nsecond, 4, 4, 10,\r\n");
  file.close();
  const QStringList options{"--gemm", file.fileName(), "--preset", "scale-sim", "--array", "4"};
  const QJsonObject figures = simulate(options);
  EXPECT_EQ(figures["products"][0]["cycles"].toInt(), 2 * 3 * (3 + 6));
  EXPECT_EQ(figures["products"][1]["name"].toString().toStdString(), "second");
  EXPECT_EQ(figures["cycles"].toInt(), 2 * 3 * (3 + 6) + (10 + 6));
  EXPECT_THAT(run_cli(QStringList{"simulate"} + options).out, HasSubstr("second"));
}

TEST(WhatIf, ASweepHoldsThePresentValueAndThePowersOfTwo) {
  const QJsonObject figures = simulate({"--product", "64,64,64", "--array", "3", "--sweep", "array"});
  const QJsonArray points = figures["sweep"].toArray();
  ASSERT_EQ(points.size(), 12);
  EXPECT_EQ(points[2]["value"].toInt(), 3);
  EXPECT_EQ(points[2]["cycles"].toInt(), figures["cycles"].toInt());
}

TEST(WhatIf, RefusesWhatItCannotEstimate) {
  EXPECT_THAT(cli_failure({"simulate", "--preset", "tpu-v9"}), HasSubstr("baseline"));
  EXPECT_THAT(cli_failure({"simulate", "--gemm", "none.csv"}), HasSubstr("cannot read none.csv"));
  EXPECT_THAT(cli_failure({"simulate", "--product", "1000000,1000000,1000000"}), HasSubstr("10^16"));
  EXPECT_THAT(cli_failure({"simulate", "--array", "0"}), HasSubstr("from 1 to 1024"));
  EXPECT_THAT(cli_failure({"simulate", "--batch", "2", "--shape", "heart"}), HasSubstr("excludes"));
}

}  // namespace
}  // namespace inkling
