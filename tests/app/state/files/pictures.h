// Pictures to import, and short ways to import them.
#pragma once

#include <gtest/gtest.h>

#include <QBuffer>

#include "app/state/files/import.h"
#include "tests/grids.h"

namespace inkling {

inline constexpr QRgb kBlack = 0xff000000;
inline constexpr QRgb kWhite = 0xffffffff;

inline Imported decode_drawing(const QByteArray& bytes) { return Source::decode(bytes).read_one(); }

inline Imported import_picture(const QImage& picture, const InkChoice& choice = {}) {
  return Source::from_picture(picture).read_one(0, choice);
}

inline Grid invader() {
  return picture({"..#.....#..", "...#...#...", "..#######..", ".##.###.##.", "###########", "#.#######.#",
                  "#.#.....#.#", "...##.##..."});
}

inline QImage paint(const Grid& grid, QRgb ink, QRgb paper, int scale, QSize cells = {kSide, kSide}) {
  QImage image(cells * scale, QImage::Format_ARGB32);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x)
      image.setPixel(x, y, grid.test({x / scale, y / scale}) ? ink : paper);
  }
  return image;
}

inline QByteArray encoded(const QImage& image, const char* format) {
  QBuffer buffer;
  EXPECT_TRUE(image.save(&buffer, format));
  return buffer.data();
}

}  // namespace inkling
