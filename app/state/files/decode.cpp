#include "app/state/files/decode.h"

#include <QBuffer>
#include <QImageReader>
#include <QMimeDatabase>

#include "app/state/files/picture/native.h"
#include "core/error.h"

namespace inkling {
namespace {

std::int64_t pixels_of(QSize size) { return std::int64_t{size.width()} * size.height(); }

void check_size(QSize size) {
  if (pixels_of(size) > kMaxPixels) {
    throw Error("the picture is " + size_text(size).toStdString() + ", past the limit of " +
                std::to_string(kMaxPixels >> 20) + " megapixels");
  }
}

/// For bytes that none of Qt's readers knows.
void refuse_other_pictures(const QByteArray& bytes) {
  if (bytes.left(1024).contains("<svg")) throw Error("SVG is for export only");
  if (!bytes.left(1024).contains('\0')) return;
  const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
  if (!type.name().startsWith("image/")) return;
  throw Error("this Qt has no plug-in for " + type.preferredSuffix().toUpper().toStdString() +
              " pictures; save it as a PNG or, for WebP, TIFF, TGA and ICNS, install Qt's image formats "
              "(qt6-image-formats-plugins)");
}

Frame::Kind kind_of(const QByteArray& format) {
  if (format == "pbm" || format == "xbm") return Frame::Kind::kBitmap;  // Qt reads a 1 in these as black.
  return format == "jpeg" || format == "webp" ? Frame::Kind::kLossy : Frame::Kind::kPicture;
}

/// Adds the rest of an animation, or the other sizes of an icon.
void read_other_frames(QImageReader& reader, Frames& frames) {
  const int count = reader.imageCount();
  std::int64_t pixels = pixels_of(frames.front().picture.size());
  while (std::ssize(frames) < std::min(count, kMaxFrames)) {
    if (!reader.supportsAnimation()) reader.jumpToImage(static_cast<int>(frames.size()));
    const QImage picture = reader.read();
    pixels += pixels_of(picture.size());
    if (picture.isNull() || pixels > kMaxPixels) break;
    frames.push_back({picture, frames.front().kind});
  }
  if (std::ssize(frames) < count)
    frames.front().add_guess(QString("Only %1 of its %2 frames were read.").arg(frames.size()).arg(count));
}

}  // namespace

Frames decode_picture(const QByteArray& bytes) {
  QImageReader::setAllocationLimit(kMaxPixels * sizeof(QRgba64) >> 20);
  QBuffer buffer;
  buffer.setData(bytes);
  QImageReader reader(&buffer);
  const QByteArray format = reader.format();
  if (format.isEmpty()) {
    refuse_other_pictures(bytes);
    return {};
  }
  const std::string name = format.toUpper().toStdString();
  if (!picture_suffixes().contains(format)) throw Error(name + " is for export only");
  check_size(reader.size());

  reader.setAutoTransform(true);
  const QImage picture = reader.read();
  if (picture.isNull()) throw Error("the " + name + " picture is damaged, or too large for the memory");
  Frames frames = frames_of(picture, kind_of(format));
  read_other_frames(reader, frames);
  return frames;
}

Frames frames_of(const QImage& picture, Frame::Kind kind) {
  if (picture.isNull()) throw Error("the picture is empty");
  check_size(picture.size());
  // QImage::pixel() does not undo premultiplying.
  const bool premultiplied = picture.pixelFormat().premultiplied() == QPixelFormat::Premultiplied;
  const QImage plain = premultiplied ? picture.convertToFormat(QImage::Format_ARGB32) : picture;
  Frames own = read_native(plain);
  return own.empty() ? Frames{{plain, kind}} : own;
}

QStringList picture_suffixes() {
  QStringList suffixes;
  for (const QByteArray& format : QImageReader::supportedImageFormats()) {
    if (!format.startsWith("svg")) suffixes += format;
  }
  return suffixes;
}

}  // namespace inkling
