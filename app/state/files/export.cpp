#include "app/state/files/export.h"

#include <QBuffer>
#include <QFileInfo>
#include <array>

#include "app/state/files/disk.h"
#include "core/error.h"

namespace inkling {
namespace {

QByteArray colour_name(QRgb colour) { return QColor(colour).name().toLatin1(); }

QByteArray hex(unsigned value, int digits) {
  return "0x" + QByteArray::number(value, 16).rightJustified(digits, '0');
}

/// A C identifier. The prefix keeps it clear of keywords and of a leading digit.
QByteArray identifier(const QString& name) {
  constexpr int kLongest = 48;
  QByteArray letters = name.left(kLongest).toLatin1();
  for (char& letter : letters) {
    if (letter < '0' || letter > 'z' || !QChar::fromLatin1(letter).isLetterOrNumber()) letter = ' ';
  }
  return ("drawing " + letters).simplified().replace(' ', '_');
}

QByteArray saved_by_qt(const QImage& picture, const char* format) {
  QBuffer buffer;
  if (!picture.save(&buffer, format)) throw Error(std::string("Qt could not write a ") + format + " picture");
  return buffer.data();
}

QByteArray encode_png(const Drawing& drawing, Rendering rendering, const QString& /*name*/) {
  return saved_by_qt(to_picture(drawing, rendering), "PNG");
}

QByteArray encode_pbm(const Drawing& drawing, Rendering rendering, const QString& /*name*/) {
  QImage picture = to_picture(drawing, rendering);
  picture.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
  return saved_by_qt(picture, "PBM");
}

/// Qt's own writer would copy the file's name into the code as it stands.
QByteArray encode_xbm(const Drawing& drawing, Rendering rendering, const QString& name) {
  constexpr int kBytesInLine = 12;
  const QImage picture = to_picture(drawing, rendering).convertToFormat(QImage::Format_MonoLSB);
  const QByteArray side = QByteArray::number(picture.width());
  const QByteArray id = identifier(name);
  QByteArray code = "#define " + id + "_width " + side + "\n#define " + id + "_height " + side +
                    "\nstatic unsigned char " + id + "_bits[] = {";
  int written = 0;
  for (int y = 0; y < picture.height(); ++y) {
    for (const uchar byte : std::span(picture.constScanLine(y), picture.width() / 8)) {
      code += (written++ % kBytesInLine == 0 ? "\n  " : " ") + hex(byte, 2) + ',';
    }
  }
  code.chop(1);
  return code + "\n};\n";
}

QByteArray encode_svg(const Drawing& drawing, Rendering rendering, const QString& /*name*/) {
  QByteArray runs;
  for (const Cell cell : drawing.ink.cells()) {
    if (drawing.ink.test({cell.x - 1, cell.y})) continue;
    int length = 1;
    while (drawing.ink.test({cell.x + length, cell.y})) ++length;
    runs += QString("M%1 %2h%3v1h-%3z").arg(cell.x).arg(cell.y).arg(length).toLatin1();
  }
  const QByteArray side = QByteArray::number(kSide * rendering.scale);
  QByteArray svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + side + R"(" height=")" + side +
                   R"(" viewBox="0 0 16 16" shape-rendering="crispEdges">)" + '\n';
  if (!rendering.transparent) {
    svg += R"(  <rect width="16" height="16" fill=")" + colour_name(paper_for(drawing.colour)) + "\"/>\n";
  }
  return svg + "  <path fill=\"" + colour_name(drawing.colour) + "\" d=\"" + runs + "\"/>\n</svg>\n";
}

QByteArray encode_text(const Drawing& drawing, Rendering /*rendering*/, const QString& /*name*/) {
  return QByteArray::fromStdString(to_text(drawing.ink));
}

QByteArray encode_c_array(const Drawing& drawing, Rendering /*rendering*/, const QString& name) {
  const QByteArrayList rows = QByteArray::fromStdString(to_text(drawing.ink)).split('\n');
  QByteArray code =
      "#include <stdint.h>\n\n"
      "/* 16 x 16 cells. Rows run from the top; the leftmost cell is the highest bit. */\n"
      "static const uint16_t " +
      identifier(name) + "[16] = {\n";
  for (int y = 0; y < kSide; ++y) code += "  " + hex(drawing.ink.rows[y], 4) + ", /* " + rows[y] + " */\n";
  return code + "};\n";
}

constexpr std::array kFormats{
    ExportFormat{"png", "PNG picture", true, true, encode_png},
    ExportFormat{"svg", "SVG picture", true, true, encode_svg},
    ExportFormat{"pbm", "PBM bitmap", true, false, encode_pbm},
    ExportFormat{"xbm", "XBM bitmap", true, false, encode_xbm},
    ExportFormat{"txt", "Text grid", false, false, encode_text},
    ExportFormat{"h", "C array for an LED matrix", false, false, encode_c_array},
};

}  // namespace

std::span<const ExportFormat> export_formats() { return kFormats; }

const ExportFormat& export_format_of(const QString& path) {
  QString suffix = QFileInfo(path).suffix().toLower();
  if (suffix == "c") suffix = "h";
  std::string known;
  for (const ExportFormat& format : kFormats) {
    if (suffix == format.suffix) return format;
    known += std::string(" .") + format.suffix;
  }
  throw Error("cannot save " + path.toStdString() + ": end its name with one of" + known);
}

QImage to_picture(const Drawing& drawing, Rendering rendering) {
  const int scale = rendering.scale;
  QImage picture(kSide * scale, kSide * scale, QImage::Format_Mono);
  const QRgb paper = paper_for(drawing.colour);
  picture.setColorTable({rendering.transparent ? paper & RGB_MASK : paper, drawing.colour});
  picture.fill(0);
  for (int y = 0; y < picture.height(); ++y) {
    if (y % scale != 0) {
      std::copy_n(picture.constScanLine(y - 1), picture.bytesPerLine(), picture.scanLine(y));
      continue;
    }
    for (int x = 0; x < picture.width(); ++x)
      picture.setPixel(x, y, drawing.ink.test({x / scale, y / scale}));
  }
  picture.setText(kVersionKey, QString::number(kDrawingVersion));
  picture.setText(kInkKey, colour_name(drawing.colour));
  return picture;
}

void write_drawing(const QString& path, const Drawing& drawing, Rendering rendering) {
  if (rendering.scale < 1 || rendering.scale > kMaxScale) {
    throw Error("the scale must be from 1 to " + std::to_string(kMaxScale));
  }
  const QString name = QFileInfo(path).completeBaseName();
  write_atomically(path, export_format_of(path).encode(drawing, rendering, name));
}

}  // namespace inkling
