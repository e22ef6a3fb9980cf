#include "app/state/files/export.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <QDir>
#include <QTemporaryDir>
#include <csignal>

#include "app/state/files/disk.h"
#include "app/state/files/import.h"
#include "tests/app/failure.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Export : public testing::Test {
 protected:
  std::string written(const QString& name, const Drawing& drawing, Rendering rendering = {}) {
    write_drawing(folder.filePath(name), drawing, rendering);
    return read_bytes(folder.filePath(name)).toStdString();
  }

  QTemporaryDir folder;
  const Drawing corner{picture({"##.#", "#"})};
};

TEST_F(Export, EveryFormatThatCanBeImportedComesBackIdentical) {
  Random random(7);
  for (int trial = 0; trial < 120; ++trial) {
    const float density = std::array{0.0F, 1.0F, 0.01F, 0.2F, 0.5F, 0.9F}[trial % 6];
    const Drawing drawing{random_grid(random, density), static_cast<QRgb>(random.bits()) | ~RGB_MASK};
    const Rendering rendering{random.between(1, 24), random.chance(0.5F)};
    for (const char* name : {"a.png", "a.PBM", "a.xbm", "a.txt"}) {
      SCOPED_TRACE(testing::Message() << name << " in trial " << trial);
      written(name, drawing, rendering);
      const Imported back = read_drawing(folder.filePath(name));
      ASSERT_EQ(back.drawing.ink, drawing.ink);
      EXPECT_TRUE(back.note.isEmpty());
      const bool png = std::string_view(name) == "a.png";
      EXPECT_EQ(back.native, png ? std::optional(rendering) : std::nullopt);
      EXPECT_EQ(back.drawing.colour, png ? drawing.colour : kDefaultInkColour);
    }
  }
}

TEST_F(Export, TheLargestScaleIsWithinTheLimitsOfImport) {
  written("large.png", corner, {.scale = kMaxScale});
  EXPECT_EQ(read_drawing(folder.filePath("large.png")).drawing, corner);
  EXPECT_THAT(failure_of([&] { written("a.png", corner, {.scale = kMaxScale + 1}); }), HasSubstr("1 to 512"));
}

TEST_F(Export, InkIsOneInBitmaps) {
  EXPECT_THAT(written("a.pbm", corner), testing::StartsWith("P4\n16 16\n\xd0"));
  EXPECT_THAT(written("a.xbm", corner), HasSubstr("drawing_a_bits[] = {\n  0x0b, 0x00, 0x01, 0x00, 0x00,"));
}

TEST_F(Export, SvgHasARectangleForEachRun) {
  const std::string svg = written("a.svg", corner, {.scale = 4});
  EXPECT_THAT(svg, HasSubstr(R"(d="M0 0h2v1h-2zM3 0h1v1h-1zM0 1h1v1h-1z")"));
  EXPECT_THAT(svg, HasSubstr(R"(width="64")"));
  EXPECT_THAT(svg, testing::Not(HasSubstr("<rect")));
  EXPECT_THAT(written("a.svg", corner, {.transparent = false}), HasSubstr("<rect"));
  EXPECT_THAT(failure_of([&] { read_drawing(folder.filePath("a.svg")); }), HasSubstr("export only"));
}

TEST_F(Export, AFileNameDoesNotBecomeCode) {
  EXPECT_THAT(written("3 h\u00e9arts[];exit(1).h", corner),
              HasSubstr("uint16_t drawing_3_h_arts_exit_1[16] = {\n  0xd000, /* ##.#............ */"));
}

TEST_F(Export, AnUnknownSuffixListsTheKnownOnes) {
  EXPECT_THAT(failure_of([&] { written("a.doc", corner); }), HasSubstr(".png .svg"));
}

TEST_F(Export, AMissingFolderIsNamed) {
  EXPECT_THAT(failure_of([&] { written("gone/a.png", corner); }), HasSubstr("gone/a.png: No such file"));
}

TEST_F(Export, AFullDiskLeavesTheOldFileAndNoOther) {
  const std::string before = written("a.txt", corner);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{.rlim_cur = 100, .rlim_max = usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  const std::string failure = failure_of([&] { written("a.txt", {}); });
  setrlimit(RLIMIT_FSIZE, &usual);

  EXPECT_THAT(failure, HasSubstr("cannot save"));
  EXPECT_EQ(read_bytes(folder.filePath("a.txt")).toStdString(), before);
  EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 1);
}

TEST(OwnPicture, IsNoLongerNativeOnceItsBackgroundIsRepainted) {
  QImage image = to_picture({picture({"#.#"})}, {.scale = 2, .transparent = false});
  EXPECT_TRUE(import_picture(image).native);
  image.setColor(0, qRgb(200, 0, 0));
  EXPECT_EQ(import_picture(image).drawing.ink, picture({"#.#"}));
  EXPECT_FALSE(import_picture(image).native);
}

}  // namespace
}  // namespace inkling
