// What every reader gives: a picture that may become one drawing.
#pragma once

#include <QImage>
#include <QString>
#include <optional>
#include <vector>

#include "app/state/files/drawing.h"

namespace inkling {

/// The most frames, tiles or arrays that are taken from one file.
inline constexpr int kMaxFrames = 4096;

struct Frame {
  enum class Kind {
    kPicture,
    kLossy,   ///< Compression may have blurred it.
    kBitmap,  ///< Its ink is known, and is shown as black on white.
  };

  QImage picture;
  Kind kind = Kind::kPicture;
  QRgb colour = kDefaultInkColour;
  QString note = {};     ///< Sentences for the user.
  bool guessed = false;  ///< The note tells of a choice that may be wrong.
  std::optional<Rendering> native = {};

  void add_note(const QString& sentence) { note = (note + ' ' + sentence).trimmed(); }
  void add_guess(const QString& sentence) {
    add_note(sentence);
    guessed = true;
  }
};
using Frames = std::vector<Frame>;

/// `is_ink` takes a Cell, which may lie anywhere within the size.
template <typename IsInk>
Frame bitmap_frame(QSize size, IsInk is_ink) {
  QImage picture(size, QImage::Format_RGB32);
  for (int y = 0; y < size.height(); ++y) {
    for (int x = 0; x < size.width(); ++x)
      picture.setPixel(x, y, is_ink(Cell{x, y}) ? qRgb(0, 0, 0) : qRgb(255, 255, 255));
  }
  return {picture, Frame::Kind::kBitmap};
}

/// Of the grid's top left corner.
inline Frame bitmap_frame(const Grid& grid, QSize size = {kSide, kSide}) {
  return bitmap_frame(size, [&](Cell cell) { return grid.test(cell); });
}

inline QString size_text(QSize size) { return QString("%1 x %2").arg(size.width()).arg(size.height()); }

}  // namespace inkling
