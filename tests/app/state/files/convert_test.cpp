#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "app/state/files/disk.h"
#include "app/state/files/import.h"
#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::HasSubstr;

QString sample(const char* name) { return QString(SAMPLES) + name; }

/// The samples are in forms that Qt reads but cannot write.
TEST(Convert, AGifAndAnInterlacedPngPrintTheSameGrid) {
  for (const QString& path : {sample("heart.gif"), sample("heart-interlaced.png")}) {
    const CliResult result = run_cli({"convert", path, "-"});
    EXPECT_EQ(result.out, read_bytes(sample("heart.txt")).toStdString());
    EXPECT_EQ(result.err, "");
  }
}

TEST(Convert, HeedsScaleBackgroundAndColour) {
  const QTemporaryDir folder;
  const QString out = folder.filePath("a.png");
  ASSERT_EQ(
      run_cli({"convert", sample("heart.txt"), out, "--scale", "5", "--opaque", "--colour", "red"}).status,
      0);
  const Imported back = read_drawing(out);
  EXPECT_EQ(back.drawing, (Drawing{read_drawing(sample("heart.txt")).drawing.ink, qRgb(255, 0, 0)}));
  EXPECT_EQ(back.native, (Rendering{.scale = 5, .transparent = false}));
}

TEST(Convert, NamesTheCauseOfAFailure) {
  EXPECT_THAT(cli_failure({"convert", sample("missing.png"), "-"}), HasSubstr("missing.png"));
  EXPECT_THAT(cli_failure({"convert", sample("heart.txt"), "-", "--colour", "loud"}), HasSubstr("no colour"));
}

}  // namespace
}  // namespace inkling
