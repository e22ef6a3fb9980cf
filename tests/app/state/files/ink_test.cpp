// Which pixels become ink, in the kinds of picture that people have.
#include <gmock/gmock.h>

#include <QPainter>

#include "core/grid/raster.h"
#include "tests/app/failure.h"
#include "tests/app/state/files/pictures.h"

namespace inkling {
namespace {

using testing::HasSubstr;

constexpr QRgb kClear = 0;
constexpr QRgb kYellow = 0xffffe000;

Grid art() { return shifted(invader(), 2, 4); }
Grid eyes() { return shifted(picture({"#..#"}), 6, 6); }
Grid body() { return dilated(dilated(dilated(shifted(picture({"####", "####"}), 6, 7)))); }
Grid outline() { return dilated(body()) - body(); }
Grid border() {
  return line({0, 0}, {15, 0}) | line({0, 15}, {15, 15}) | line({0, 0}, {0, 15}) | line({15, 0}, {15, 15});
}

QImage with(QImage image, const Grid& cells, QRgb colour) {
  for (const Cell cell : cells.cells()) image.setPixel(cell.x, cell.y, colour);
  return image;
}

QImage sprite(QRgb lines, QRgb fill, QRgb background) {
  return with(paint(body(), fill, background, 1), outline() | eyes(), lines);
}

TEST(Ink, AnOutlinedSpriteKeepsItsOutlineAndItsEyes) {
  for (const QImage& image : {sprite(kBlack, kWhite, kClear), sprite(kWhite, kBlack, kClear),
                              sprite(kBlack, kYellow, kWhite), sprite(kBlack, 0xff2040ff, kClear)}) {
    for (const int scale : {1, 5}) {
      const Imported imported = import_picture(image.scaled(image.size() * scale));
      EXPECT_EQ(imported.drawing.ink, outline() | eyes());
      EXPECT_TRUE(imported.guessed);
    }
  }
}

TEST(Ink, ABodyWithNoOutlineKeepsItsEyesAsHoles) {
  for (const QRgb background : {kClear, kWhite})
    EXPECT_EQ(import_picture(with(paint(body(), kYellow, background, 1), eyes(), kBlack)).drawing.ink,
              body() - eyes());
}

TEST(Ink, TheUserCanChoose) {
  const QImage image = sprite(kBlack, kYellow, kClear);
  EXPECT_EQ(import_picture(image, {InkPixels::kLight}).drawing.ink, body() - eyes());
  EXPECT_EQ(import_picture(image, {InkPixels::kSilhouette}).drawing.ink, dilated(body()));
  EXPECT_EQ(import_picture(image, {.threshold = 250}).drawing.ink, dilated(body()));
  EXPECT_EQ(import_picture(image, {InkPixels::kDark}).note, "");
}

TEST(Ink, StrokesOfSeveralTonesAreAllInk) {
  const Grid across = line({1, 8}, {14, 8});
  const Grid down = line({8, 1}, {8, 14});
  for (const QRgb background : {kClear, kWhite})
    EXPECT_EQ(import_picture(with(paint(across, kBlack, background, 1), down, kYellow)).drawing.ink,
              across | down);
}

TEST(Ink, OneClearPixelChangesNothing) {
  for (const auto& [ink, paper] : {std::pair{kBlack, kWhite}, {kWhite, kBlack}})
    EXPECT_EQ(import_picture(with(paint(art(), ink, paper, 1), picture({"#"}), kClear)).drawing.ink, art());
}

TEST(Ink, LinesAlongTheBorderAreInkButWidePaperIsPaper) {
  const Grid boxed = border() | line({0, 0}, {15, 15});
  const Imported imported = import_picture(paint(boxed, kBlack, kWhite, 3));
  EXPECT_EQ(imported.drawing.ink, boxed);
  EXPECT_THAT(imported.note.toStdString(), HasSubstr("dark pixels"));
  EXPECT_EQ(import_picture(paint(~border(), kBlack, kWhite, 1)).drawing.ink, ~border());
  EXPECT_EQ(import_picture(paint(dilated(body()), kWhite, kBlack, 1)).drawing.ink, dilated(body()));
}

TEST(Ink, RuledLinesAndAFrameAreNoInk) {
  for (const int scale : {6, 20}) {
    const int side = kSide * scale;
    for (const QRgb colour : {0xffdddddd, 0xff2040ff, kBlack}) {
      QImage ruled = paint(art(), kBlack, kWhite, scale);
      QImage framed(side + 4, side + 4, QImage::Format_RGB32);
      framed.fill(colour);
      QPainter(&framed).drawImage(2, 2, ruled);
      for (int at = 0; at < side; at += scale) {
        QPainter painter(&ruled);
        painter.fillRect(at, 0, 1, side, colour);
        painter.fillRect(0, at, side, 1, colour);
      }
      for (const QImage& image : {ruled, framed}) {
        for (const char* format : {"PNG", "JPEG"})
          EXPECT_EQ(decode_drawing(encoded(image, format)).drawing.ink, art())
              << scale << ' ' << colour << ' ' << format;
      }
    }
  }
}

TEST(Ink, APenLineOnUnevenlyLitPaperIsFound) {
  QImage photo = paint({}, kBlack, kWhite, 32);
  QLinearGradient light(0, 0, 200, 512);
  light.setStops({{0, QColor(245, 240, 230)}, {1, QColor(120, 115, 110)}});
  QPainter painter(&photo);
  painter.fillRect(photo.rect(), light);
  painter.setPen(QPen(QColor(50, 50, 60), 3));
  painter.drawRect(80, 80, 352, 352);
  painter.end();
  const Imported imported = decode_drawing(encoded(photo, "JPEG"));
  EXPECT_EQ(bounds(imported.drawing.ink), (Box{2, 2, 13, 13}));
  EXPECT_EQ(imported.drawing.ink.count(), 44);
  EXPECT_TRUE(imported.guessed);
}

TEST(Ink, WebPIsRead) {
  EXPECT_EQ(decode_drawing(encoded(paint(art(), kBlack, kWhite, 1), "WEBP")).drawing.ink, art());
}

/// Tile n is the art, moved by n % 3 cells. The last tile is blank.
QImage sheet_of(QSize tiles, int scale, int gap = 0) {
  const int pitch = kSide * scale + gap;
  QImage sheet(tiles * pitch - QSize(gap, gap), QImage::Format_ARGB32);
  sheet.fill(kClear);
  QPainter painter(&sheet);
  for (int tile = 0; tile + 1 < tiles.width() * tiles.height(); ++tile)
    painter.drawImage(QPoint(tile % tiles.width(), tile / tiles.width()) * pitch,
                      paint(shifted(art(), tile % 3, 0), kBlack, kClear, scale));
  return sheet;
}

TEST(Sheet, OffersItsTilesAtAnyScale) {
  for (const auto& [scale, gap] : {std::pair{1, 0}, {3, 0}, {1, 1}}) {
    for (const QSize tiles : {QSize(5, 1), QSize(3, 2), QSize(4, 4)}) {
      const Source source = Source::from_picture(sheet_of(tiles, scale, gap));
      ASSERT_EQ(source.count(), tiles.width() * tiles.height() - 1);
      for (int tile = 0; tile < source.count(); ++tile)
        EXPECT_EQ(source.read(tile).drawing.ink, shifted(art(), tile % 3, 0));
      EXPECT_THAT(source.read_one().note.toStdString(), HasSubstr("tiles of"));
      EXPECT_TRUE(source.read_one().guessed);
    }
  }
}

TEST(Ink, ARingThatMissesTheCornersIsNoSingleCell) {
  QImage image = paint({}, kBlack, kWhite, 2);
  QPainter(&image).drawEllipse(3, 3, 25, 25);
  EXPECT_GT(decode_drawing(encoded(image, "JPEG")).drawing.ink.count(), 2 * kSide);
}

TEST(Sheet, OneLargePictureIsCutOnlyIfTheUserSaysSo) {
  QImage image = paint({}, kBlack, kWhite, 2);
  QPainter(&image).drawEllipse(3, 3, 25, 25);
  Source source = Source::from_picture(image);
  EXPECT_EQ(source.count(), 1);
  EXPECT_THAT(source.read_one().note.toStdString(), HasSubstr("not as a sheet"));
  source.cut(16);
  EXPECT_EQ(source.count(), 4);
  EXPECT_THAT(failure_of([&] { source.cut(40); }), HasSubstr("no tiles"));
  EXPECT_EQ(source.count(), 4);
}

}  // namespace
}  // namespace inkling
