#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "app/state/files/disk.h"
#include "app/state/files/import.h"
#include "core/grid/raster.h"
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

TEST(Convert, DrawingsThatTheFirstReleaseSavedOpenWhole) {
  const Grid heart = read_drawing(sample("heart.txt")).drawing.ink;
  const Imported saved = read_drawing(sample("version-1.png"));
  EXPECT_EQ(saved.drawing, (Drawing{heart, qRgb(0xff, 0x40, 0x60)}));
  EXPECT_EQ(saved.native, Rendering{});
  EXPECT_EQ(read_drawing(sample("version-1-opaque.png")).native,
            (Rendering{.scale = 3, .transparent = false}));
  EXPECT_EQ(run_cli({"convert", sample("version-1.h.txt"), "-"}).out, to_text(heart));

  const QTemporaryDir folder;
  run_cli({"convert", sample("heart.txt"), folder.filePath("heart.h")});
  EXPECT_EQ(read_bytes(folder.filePath("heart.h")), read_bytes(sample("version-1.h.txt")));
}

TEST(Convert, AnAnimationOffersItsFrames) {
  const Grid heart = read_drawing(sample("heart.txt")).drawing.ink;
  EXPECT_EQ(read_drawings(sample("flip.gif")).size(), 2);
  EXPECT_THAT(run_cli({"convert", sample("flip.gif"), "-"}).err, HasSubstr("It holds 2 drawings"));
  const CliResult second = run_cli({"convert", sample("flip.gif"), "-", "--tile", "2"});
  EXPECT_EQ(second.out, to_text(flipped_top_bottom(heart)));
  EXPECT_EQ(second.err, "");
  EXPECT_EQ(run_cli({"convert", sample("flip.gif"), "-", "--tile", "all"}).out,
            to_text(heart) + '\n' + second.out);
  EXPECT_THAT(cli_failure({"convert", sample("flip.gif"), "-", "--tile", "3"}), HasSubstr("the last is 2"));
  EXPECT_EQ(run_cli({"convert", sample("flip.gif"), "-", "--tile", "1", "--ink", "light"}).out,
            to_text(~heart));
}

TEST(Convert, WritesCodeForALibraryUnderTheFilesName) {
  const QTemporaryDir folder;
  const QString out = folder.filePath("love.h");
  ASSERT_EQ(run_cli({"convert", sample("heart.txt"), out, "--for", "adafruit"}).status, 0);
  EXPECT_THAT(read_bytes(out).toStdString(), HasSubstr("const uint8_t drawing_love[32] PROGMEM"));
  const std::string both =
      run_cli({"convert", sample("heart.txt"), sample("flip.gif"), "-", "--for", "fastled", "--corner",
               "top-right", "--wiring", "progressive", "--tile", "all"})
          .out;
  for (const char* part : {"drawing_heart[", "drawing_flip_2[", "progressive rows, from the top-right"})
    EXPECT_THAT(both, HasSubstr(part));
  EXPECT_THAT(cli_failure({"convert", out, folder.filePath("a.png"), "--for", "u8g2"}),
              HasSubstr("writes code"));
  EXPECT_THAT(cli_failure({"convert", out, "-", "--columns"}), HasSubstr("needs --for fastled"));
}

TEST(Convert, AForgottenOutputDoesNotCostTheLastInput) {
  const QTemporaryDir folder;
  const QString first = sample("version-1.png");
  QFile::copy(first, folder.filePath("last.png"));
  EXPECT_THAT(cli_failure({"convert", first, first, folder.filePath("last.png")}),
              HasSubstr("one more input"));
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(run_cli({"convert", first, first, folder.filePath("sheet.png")}).status, 0);
}

TEST(Convert, ReadsWhatPredictPrints) {
  const QTemporaryDir folder;
  write_atomically(folder.filePath("a.txt"), "#####\n#....\n#....\n#....\n#####\n");
  const QByteArray printed = QByteArray::fromStdString(run_cli({"predict", folder.filePath("a.txt")}).out);
  write_atomically(folder.filePath("b.txt"), printed);
  EXPECT_EQ(run_cli({"convert", folder.filePath("b.txt"), "-"}).out,
            printed.left(kCells + kSide).replace('+', '#').toStdString());
}

TEST(Convert, NamesTheCauseOfAFailure) {
  EXPECT_THAT(cli_failure({"convert", sample("missing.png"), "-"}), HasSubstr("missing.png"));
  EXPECT_THAT(cli_failure({"convert", sample("heart.txt"), "-", "--colour", "loud"}), HasSubstr("no colour"));
}

}  // namespace
}  // namespace inkling
