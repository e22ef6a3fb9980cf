#include "app/state/files/export.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <QDir>
#include <QTemporaryDir>
#include <csignal>
#include <filesystem>

#include "app/state/files/disk.h"
#include "app/state/files/import.h"
#include "tests/app/failure.h"
#include "tests/app/state/files/pictures.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Exporting : public testing::Test {
 protected:
  std::string written(const QString& name, const Drawing& drawing, Rendering rendering = {}) {
    write_drawing(folder.filePath(name), drawing, rendering);
    return read_bytes(folder.filePath(name)).toStdString();
  }

  QTemporaryDir folder;
  const Drawing corner{picture({"##.#", "#"})};
};

TEST_F(Exporting, EveryFormatThatCanBeImportedComesBackIdentical) {
  Random random(7);
  for (int trial = 0; trial < 120; ++trial) {
    const float density = std::array{0.0F, 1.0F, 0.01F, 0.2F, 0.5F, 0.9F}[trial % 6];
    const Drawing drawing{random_grid(random, density), static_cast<QRgb>(random.bits()) | ~RGB_MASK};
    const Rendering rendering{random.between(1, 24), trial % 4 < 2, trial % 4 == 3};
    for (const char* name : {"a.png", "a.PBM", "a.xbm", "a.txt", "a.h", "a.py", "a.json"}) {
      SCOPED_TRACE(testing::Message() << name << " in trial " << trial);
      written(name, drawing, rendering);
      const Imported back = read_drawing(folder.filePath(name));
      ASSERT_EQ(back.drawing.ink, drawing.ink);
      EXPECT_TRUE(back.note.isEmpty());
      const bool png = std::string_view(name) == "a.png";
      EXPECT_EQ(back.native, png ? std::optional(rendering) : std::nullopt);
      EXPECT_EQ(back.drawing.colour, png || (std::string_view(name) == "a.json" && !drawing.ink.empty())
                                         ? drawing.colour
                                         : kDefaultInkColour);
    }
  }
}

TEST_F(Exporting, SeveralDrawingsComeBackFromASheetAndFromEveryTarget) {
  Random random(8);
  for (int trial = 0; trial < 16; ++trial) {
    // Names that look like what the reader takes hints from.
    Export contents{.drawings = {{Grid{}}, {~Grid{}}},
                    .name = std::array{"8x8", "my_bits", "MONO_VLSB", "drawXBM"}[trial % 4],
                    .rendering = {random.between(1, 4), trial % 3 == 0, trial % 3 == 1},
                    .wiring = {trial % 2 == 0, trial / 2 % 2 == 0, static_cast<Corner>(trial / 4)}};
    contents.drawings.resize(1 + trial % 11);
    for (Drawing& drawing :
         std::span(contents.drawings).subspan(trial % 2 * std::min<std::size_t>(2, contents.drawings.size())))
      drawing = {random_grid(random), static_cast<QRgb>(random.bits()) | ~RGB_MASK};
    for (const ExportFormat& format : export_formats()) {
      if (!format.has(ExportFormat::kSeveral)) continue;
      SCOPED_TRACE(testing::Message() << format.id << " in trial " << trial);
      const Source source = Source::decode(encode(format, contents));
      ASSERT_EQ(source.count(), contents.drawings.size());
      for (int index = 0; const Drawing& drawing : contents.drawings) {
        const Imported back = source.read(index++);
        EXPECT_EQ(back.drawing.ink, drawing.ink);
        EXPECT_EQ(back.note.toStdString(), "");
        const bool coloured = format.has(ExportFormat::kLights) || format.has(ExportFormat::kBackground);
        EXPECT_EQ(back.drawing.colour, coloured ? drawing.colour : kDefaultInkColour);
      }
    }
  }
}

TEST_F(Exporting, WhatAFormatCannotHoldIsRefused) {
  const auto failure = [](const char* id, const Export& contents) {
    return failure_of([&] { encode(export_format(id), contents); });
  };
  EXPECT_THAT(failure("wled", {{corner, corner}}), HasSubstr("only one drawing"));
  EXPECT_THAT(failure("fastled", {{{corner.ink, kBlack}}}), HasSubstr("black ink"));
  EXPECT_THAT(failure("png", {.drawings = {corner, corner}, .rendering = {kMaxScale}}),
              HasSubstr("smaller scale"));
  EXPECT_THAT(failure("h", {std::vector(kMaxExportedDrawings + 1, corner)}), HasSubstr("256 drawings"));
}

TEST_F(Exporting, AnOpaqueBackgroundCanBePureBlack) {
  const Rendering black{.transparent = false, .black = true};
  EXPECT_EQ(to_picture(corner, black).pixel(15, 15), kBlack);
  EXPECT_THAT(written("a.svg", corner, black), HasSubstr(R"(fill="#000000")"));
}

TEST_F(Exporting, AWritableFileInAReadOnlyFolderIsSaved) {
  constexpr uid_t kNobody = 65534;
  written("a.txt", {});
  std::filesystem::permissions(folder.filePath("a.txt").toStdString(), std::filesystem::perms{0666});
  std::filesystem::permissions(folder.path().toStdString(), std::filesystem::perms{0555});
  const bool root = geteuid() == 0;  // To whom no folder is read-only.
  ASSERT_TRUE(!root || seteuid(kNobody) == 0);
  const std::string old_file = failure_of([&] { written("a.txt", corner); });
  const std::string new_file = failure_of([&] { written("b.txt", corner); });
  ASSERT_TRUE(!root || seteuid(0) == 0);
  std::filesystem::permissions(folder.path().toStdString(), std::filesystem::perms{0700});

  EXPECT_EQ(old_file, "nothing failed");
  EXPECT_EQ(read_drawing(folder.filePath("a.txt")).drawing, corner);
  EXPECT_THAT(new_file, HasSubstr("Permission denied"));
}

TEST_F(Exporting, TheLargestScaleIsWithinTheLimitsOfImport) {
  written("large.png", corner, {.scale = kMaxScale});
  EXPECT_EQ(read_drawing(folder.filePath("large.png")).drawing, corner);
  EXPECT_THAT(failure_of([&] { written("a.png", corner, {.scale = kMaxScale + 1}); }), HasSubstr("1 to 512"));
}

TEST_F(Exporting, InkIsOneInBitmaps) {
  EXPECT_THAT(written("a.pbm", corner), testing::StartsWith("P4\n16 16\n\xd0"));
  EXPECT_THAT(written("a.xbm", corner), HasSubstr("drawing_a_bits[] = {\n  0x0b, 0x00, 0x01, 0x00, 0x00,"));
}

TEST_F(Exporting, SvgHasARectangleForEachRun) {
  const std::string svg = written("a.svg", corner, {.scale = 4});
  EXPECT_THAT(svg, HasSubstr(R"(d="M0 0h2v1h-2zM3 0h1v1h-1zM0 1h1v1h-1z")"));
  EXPECT_THAT(svg, HasSubstr(R"(width="64")"));
  EXPECT_THAT(svg, testing::Not(HasSubstr("<rect")));
  EXPECT_THAT(written("a.svg", corner, {.transparent = false}), HasSubstr("<rect"));
  EXPECT_THAT(failure_of([&] { read_drawing(folder.filePath("a.svg")); }), HasSubstr("export only"));
}

TEST_F(Exporting, AFileNameDoesNotBecomeCode) {
  EXPECT_THAT(written("3 h\u00e9arts[];exit(1).h", corner),
              HasSubstr("uint16_t drawing_3_h_arts_exit_1[16] = {\n  0xd000, /* ##.#............ */"));
}

TEST_F(Exporting, AnUnknownSuffixListsTheKnownOnes) {
  EXPECT_THAT(failure_of([&] { written("a.doc", corner); }), HasSubstr(".png .svg"));
}

TEST_F(Exporting, AMissingFolderIsNamed) {
  EXPECT_THAT(failure_of([&] { written("gone/a.png", corner); }), HasSubstr("gone/a.png: No such file"));
}

TEST_F(Exporting, AFullDiskLeavesTheOldFileAndNoOther) {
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
