#include "app/state/files/import.h"

#include <gmock/gmock.h>

#include <QFile>
#include <QPainter>
#include <QTemporaryDir>

#include "app/state/files/export.h"
#include "core/grid/raster.h"
#include "tests/app/failure.h"
#include "tests/app/state/files/pictures.h"

namespace inkling {
namespace {

using testing::HasSubstr;

TEST(Import, ColoursScalesAndFormatsAllGiveTheSameGrid) {
  const Grid art = shifted(invader(), 0, 3) | line({15, 0}, {12, 15});
  for (const int scale : {1, 2, 3, 7, 10, 32}) {
    for (const auto& [ink, paper] : {std::pair{kBlack, kWhite}, {kWhite, kBlack}, {0xffd02020, 0xfff0f0d0}}) {
      const QImage image = paint(art, ink, paper, scale);
      for (const char* format : {"PNG", "BMP", "JPEG", "PPM"}) {
        const Imported imported = decode_drawing(encoded(image, format));
        EXPECT_EQ(imported.drawing.ink, art) << format << " at " << scale;
        EXPECT_TRUE(imported.note.isEmpty()) << format << " at " << scale;
        EXPECT_FALSE(imported.native);
      }
      for (const auto depth : {QImage::Format_Indexed8, QImage::Format_Grayscale8, QImage::Format_Grayscale16,
                               QImage::Format_RGBA64}) {
        const QImage converted = image.convertToFormat(depth, Qt::ThresholdDither | Qt::AvoidDither);
        EXPECT_EQ(decode_drawing(encoded(converted, "PNG")).drawing.ink, art) << depth;
      }
    }
  }
}

TEST(Import, TransparencyIsTheBackgroundEvenIfInkFillsTheBorder) {
  const Grid art = ~shifted(invader(), 2, 2);
  EXPECT_EQ(import_picture(paint(art, kBlack, 0, 3)).drawing.ink, art);
  EXPECT_EQ(import_picture(paint(art, 0x60ffffff, 0x00ffffff, 1)).drawing.ink, art);
}

TEST(Import, EveryColourOfASpriteIsInk) {
  QImage image = paint(invader(), kBlack, kWhite, 1);
  image.setPixel(8, 12, 0xffffe0e0);
  EXPECT_EQ(import_picture(image).drawing.ink, invader() | line({8, 12}, {8, 12}));
}

TEST(Import, ASmallerSpriteIsCentredAtAnyScale) {
  for (const int scale : {1, 2, 5}) {
    const Imported imported = import_picture(paint(invader(), kBlack, kWhite, scale, {11, 8}));
    EXPECT_EQ(imported.drawing.ink, shifted(invader(), 2, 4));
    EXPECT_THAT(imported.note.toStdString(), HasSubstr("11 x 8 sprite was centred"));
  }
}

TEST(Import, ArtAtAnUnevenScaleIsFittedAndTheUserIsTold) {
  const Grid art = shifted(invader(), 1, 5);
  const QImage image = paint(art, kBlack, kWhite, 8).scaled(100, 100, {}, Qt::SmoothTransformation);
  const Imported imported = import_picture(image);
  EXPECT_EQ(imported.drawing.ink, art);
  EXPECT_THAT(imported.note.toStdString(), HasSubstr("100 x 100 picture was fitted"));
}

TEST(Import, ASmoothJpegIsNotTakenForScaledArt) {
  QImage image = paint({}, kBlack, kWhite, 10);
  QPainter painter(&image);
  painter.setBrush(Qt::black);
  painter.drawEllipse(4, 4, 152, 152);
  EXPECT_THAT(decode_drawing(encoded(image, "JPEG")).note.toStdString(), HasSubstr("fitted"));
}

TEST(Import, ThinLinesSurviveFitting) {
  QImage image = paint({}, kBlack, kWhite, 32);
  QPainter(&image).drawRect(48, 48, 416, 416);
  const Grid outline = import_picture(image).drawing.ink;
  EXPECT_EQ(bounds(outline), (Box{1, 1, 14, 14}));
  EXPECT_EQ(outline.count(), 52);
}

TEST(Import, OurPictureThatWasColouredElsewhereIsNoLongerNative) {
  QImage image = to_picture({invader()}).convertToFormat(QImage::Format_ARGB32);
  EXPECT_TRUE(decode_drawing(encoded(image, "PNG")).native);
  image.setPixel(15, 15, 0xff00ff00);
  const Imported imported = decode_drawing(encoded(image, "PNG"));
  EXPECT_FALSE(imported.native);
  EXPECT_EQ(imported.drawing.ink.count(), invader().count() + 1);
}

TEST(Import, ASpeckInOurPictureMakesItAnotherProgramsFile) {
  QImage image = to_picture({invader()}, {.scale = 8});
  image.setPixel(124, 120, 1);
  EXPECT_FALSE(import_picture(image).native);
}

TEST(Import, AFormatWithNoPlugInIsNamed) {
  EXPECT_THAT(failure_of([] { decode_drawing(QByteArray("8BPS\0\1\0\0\0\0\0\0\0\3", 14)); }),
              HasSubstr("no plug-in for PSD"));
}

TEST(Import, ANewerFormatIsRefused) {
  QImage image = to_picture({});
  image.setText(kVersionKey, "2");
  EXPECT_THAT(failure_of([&] { decode_drawing(encoded(image, "PNG")); }), HasSubstr("newer Inkling"));
}

TEST(Import, ATruncatedPictureIsRefused) {
  const QByteArray png = encoded(paint(invader(), kBlack, kWhite, 4), "PNG");
  EXPECT_THAT(failure_of([&] { decode_drawing(png.left(png.size() / 2)); }), HasSubstr("damaged"));
}

TEST(Import, TooManyPixelsAreRefusedFromTheHeader) {
  EXPECT_THAT(failure_of([] { decode_drawing("P4\n9000 9000\n"); }), HasSubstr("limit of 64 megapixels"));
}

TEST(Import, TooManyBytesAreRefused) {
  const QTemporaryDir folder;
  QFile file(folder.filePath("large.png"));
  ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.resize(kMaxFileBytes + 1));
  EXPECT_THAT(failure_of([&] { read_drawing(file.fileName()); }), HasSubstr("limit of 64 MB"));
  EXPECT_THAT(failure_of([] { decode_drawing(QByteArray(100'000, '\n')); }), HasSubstr("limit of 64 KB"));
}

TEST(Import, AMissingFileIsNamed) {
  const QTemporaryDir folder;
  EXPECT_THAT(failure_of([&] { read_drawing(folder.filePath("a.png")); }), HasSubstr("a.png: No such file"));
}

}  // namespace
}  // namespace inkling
