#include "app/state/files/picture/native.h"

#include <QPainter>
#include <QStringList>

#include "app/state/files/picture/pixel_art.h"
#include "app/state/files/picture/plane.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr int kSheetColumns = 8;

/// In tiles.
QSize sheet_size(int count) {
  return {std::min(count, kSheetColumns), (count + kSheetColumns - 1) / kSheetColumns};
}

QRect tile_of(int index, int side) {
  return {index % kSheetColumns * side, index / kSheetColumns * side, side, side};
}

void record(QImage& picture, std::span<const Drawing> drawings) {
  QStringList inks;
  for (const Drawing& drawing : drawings) inks += QColor(drawing.colour).name();
  picture.setText(kVersionKey, QString::number(kDrawingVersion));
  picture.setText(kInkKey, inks.join(' '));
}

std::optional<Frame> read_tile(const QImage& tile, QRgb ink, bool alone) {
  const std::optional<PixelArt> art = find_pixel_art(tile, /*lossy=*/false);
  if (!art || !art->exact) return std::nullopt;
  std::vector<QRgb> others;
  std::ranges::remove_copy(pixels_of(art->cells), back_inserter(others), ink);
  if (std::ranges::adjacent_find(others, std::not_equal_to()) != others.end()) return std::nullopt;

  Drawing drawing{{}, ink};
  const QSize size = art->cells.size();
  for (int at = 0; at < size.width() * size.height(); ++at)
    drawing.ink.set({at % size.width(), at / size.width()}, pixels_of(art->cells)[at] == ink);
  Frame frame = bitmap_frame(drawing.ink, size);
  frame.colour = ink;
  if (alone && size == QSize(kSide, kSide)) {
    const Rendering rendering{tile.width() / kSide, tile.hasAlphaChannel(),
                              tile.colorTable().value(0) == qRgb(0, 0, 0)};
    const QRgb background = rendering.transparent ? 0 : background_of(drawing, rendering);
    if (others.empty() || others.front() == background) frame.native = rendering;
  }
  return frame;
}

}  // namespace

QRgb background_of(const Drawing& drawing, Rendering rendering) {
  const QRgb paper = paper_for(drawing.colour);
  if (rendering.transparent) return paper & RGB_MASK;
  return rendering.black ? qRgb(0, 0, 0) : paper;
}

QImage to_picture(const Drawing& drawing, Rendering rendering) {
  const int scale = rendering.scale;
  QImage picture(kSide * scale, kSide * scale, QImage::Format_Mono);
  picture.setColorTable({background_of(drawing, rendering), drawing.colour});
  picture.fill(0);
  for (int y = 0; y < picture.height(); ++y) {
    if (y % scale != 0) {
      std::copy_n(picture.constScanLine(y - 1), picture.bytesPerLine(), picture.scanLine(y));
      continue;
    }
    for (int x = 0; x < picture.width(); ++x)
      picture.setPixel(x, y, drawing.ink.test({x / scale, y / scale}));
  }
  record(picture, {&drawing, 1});
  return picture;
}

QImage to_sheet(std::span<const Drawing> drawings, Rendering rendering) {
  if (drawings.size() == 1) return to_picture(drawings.front(), rendering);
  const int side = kSide * rendering.scale;
  const QSize size = sheet_size(static_cast<int>(drawings.size())) * side;
  if (std::int64_t{size.width()} * size.height() > kMaxPixels) {
    throw Error("the sheet would be " + size_text(size).toStdString() + ", past the limit of " +
                std::to_string(kMaxPixels >> 20) + " megapixels; choose a smaller scale");
  }
  QImage sheet(size, QImage::Format_ARGB32);
  if (sheet.isNull()) throw Error("the sheet is too large for the memory");
  sheet.fill(background_of(drawings.front(), rendering));
  QPainter painter(&sheet);
  for (int index = 0; const Drawing& drawing : drawings)
    painter.drawImage(tile_of(index++, side), to_picture(drawing, rendering));
  painter.end();
  record(sheet, drawings);
  return sheet;
}

Frames read_native(const QImage& picture) {
  const int version = picture.text(kVersionKey).toInt();
  if (version > kDrawingVersion) {
    throw Error("it was saved by a newer Inkling, in format " + std::to_string(version) + "; update Inkling");
  }
  const QStringList inks = picture.text(kInkKey).split(' ');
  if (version == 0 || inks.size() > kMaxFrames) return {};
  const bool alone = inks.size() == 1;
  const QSize tiles = sheet_size(static_cast<int>(inks.size()));
  const int side = picture.width() / tiles.width();
  if (!alone && picture.size() != tiles * side) return {};

  Frames frames;
  for (int index = 0; index < inks.size(); ++index) {
    const QColor ink(inks[index]);
    if (!ink.isValid()) return {};
    const auto frame = read_tile(alone ? picture : picture.copy(tile_of(index, side)), ink.rgb(), alone);
    if (!frame) return {};
    frames.push_back(*frame);
  }
  return frames;
}

}  // namespace inkling
