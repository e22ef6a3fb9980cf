#include "app/state/files/import.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QTextStream>

#include "app/state/files/disk.h"
#include "app/state/files/ink_mask.h"
#include "app/state/files/sampling.h"
#include "app/state/files/text_grid.h"
#include "core/error.h"

namespace inkling {
namespace {

QStringList text_suffixes() { return {"txt", "csv", "tsv"}; }

void check_size(QSize size) {
  if (std::int64_t{size.width()} * size.height() > kMaxPixels) {
    throw Error("the picture is " + std::to_string(size.width()) + " x " + std::to_string(size.height()) +
                ", past the limit of " + std::to_string(kMaxPixels >> 20) + " megapixels");
  }
}

bool has_our_paper(const QImage& picture, const InkMask& mask, QRgb ink) {
  const auto at = static_cast<int>(std::ranges::find(mask.pixels, 0) - mask.pixels.begin());
  if (at == std::ssize(mask.pixels)) return true;
  const QRgb paper = picture.pixel(at % picture.width(), at / picture.width());
  return qAlpha(paper) == 0 || paper == paper_for(ink);
}

/// Nothing unless the picture is ours, and still has only the ink that it records and one background.
std::optional<Imported> import_own(const QImage& picture) {
  const int version = picture.text(kVersionKey).toInt();
  if (version > kDrawingVersion) {
    throw Error("it was saved by a newer Inkling, in format " + std::to_string(version) + "; update Inkling");
  }
  const QColor ink(picture.text(kInkKey));
  if (version == 0 || !ink.isValid()) return std::nullopt;
  const std::optional<InkMask> mask = mask_of_colour(picture, ink.rgb());
  if (!mask) return std::nullopt;

  Imported imported = sample(*mask, Noise::kNone);
  imported.drawing.colour = ink.rgb();
  if (imported.note.isEmpty() && has_our_paper(picture, *mask, ink.rgb()))
    imported.native = {picture.width() / kSide, picture.hasAlphaChannel()};
  return imported;
}

Imported import_decoded(const QImage& picture, const QByteArray& format) {
  // Qt reads a 1 in these as black.
  if (format == "pbm" || format == "xbm") {
    if (const auto mask = mask_of_colour(picture, qRgb(0, 0, 0))) return sample(*mask, Noise::kNone);
  }
  if (auto own = import_own(picture)) return *own;
  const Noise noise = format == "jpeg" ? Noise::kLossy : Noise::kNone;
  return sample(mask_against_background(picture, noise), noise);
}

}  // namespace

Imported read_drawing(const QString& path) {
  try {
    const QByteArray bytes = read_bytes(path);
    // A title such as "BMX bike" would pass for the start of a picture.
    const bool text = text_suffixes().contains(QFileInfo(path).suffix().toLower());
    return text ? decode_text(bytes) : decode_drawing(bytes);
  } catch (const Error& error) {
    throw Error("cannot open " + path.toStdString() + ": " + error.what());
  }
}

Imported decode_text(const QByteArray& bytes) {
  if (bytes.isEmpty()) throw Error("it is empty");
  if (bytes.size() > kMaxTextBytes) {
    throw Error("it is no picture that Qt can read, and past the limit of " +
                std::to_string(kMaxTextBytes >> 10) + " KB for a text grid");
  }
  return parse_text_grid(QTextStream(bytes).readAll());
}

Imported decode_drawing(const QByteArray& bytes) {
  QImageReader::setAllocationLimit(kMaxPixels * sizeof(QRgba64) >> 20);
  QBuffer buffer;
  buffer.setData(bytes);
  QImageReader reader(&buffer);
  const QByteArray format = reader.format();
  if (format.isEmpty() && bytes.left(1024).contains("<svg")) throw Error("SVG is for export only");
  if (format.isEmpty() && bytes.startsWith("#define"))
    throw Error("the XBM picture is damaged, or too large");
  if (format.isEmpty()) return decode_text(bytes);
  if (!import_suffixes().contains(format))
    throw Error(format.toUpper().toStdString() + " is for export only");

  check_size(reader.size());

  reader.setAutoTransform(true);
  const QImage picture = reader.read();
  if (picture.isNull()) {
    throw Error("the " + format.toUpper().toStdString() + " picture is damaged, or too large for the memory");
  }
  check_size(picture.size());
  return import_decoded(picture, format);
}

Imported import_picture(const QImage& picture) {
  if (picture.isNull()) throw Error("the picture is empty");
  check_size(picture.size());
  return import_decoded(picture, {});
}

QStringList import_suffixes() {
  QStringList suffixes;
  for (const QByteArray& format : QImageReader::supportedImageFormats()) {
    if (!format.startsWith("svg")) suffixes += format;
  }
  return suffixes + text_suffixes();
}

}  // namespace inkling
