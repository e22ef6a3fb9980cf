#include "app/state/files/export.h"

#include <QBuffer>
#include <QFileInfo>
#include <algorithm>
#include <array>

#include "app/state/files/code/targets.h"
#include "app/state/files/code/wled.h"
#include "app/state/files/disk.h"
#include "core/error.h"

namespace inkling {
namespace {

QByteArray colour_name(QRgb colour) { return QColor(colour).name().toLatin1(); }

QByteArray saved_by_qt(const QImage& picture, const char* format) {
  QBuffer buffer;
  if (!picture.save(&buffer, format)) throw Error(std::string("Qt could not write a ") + format + " picture");
  return buffer.data();
}

QByteArray encode_png(const Export& contents) {
  return saved_by_qt(to_sheet(contents.drawings, contents.rendering), "PNG");
}

QByteArray encode_pbm(const Export& contents) {
  QImage picture = to_picture(contents.drawings.front(), contents.rendering);
  picture.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
  return saved_by_qt(picture, "PBM");
}

QByteArray encode_svg(const Export& contents) {
  const Drawing& drawing = contents.drawings.front();
  const Rendering rendering = contents.rendering;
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
    svg += R"(  <rect width="16" height="16" fill=")" + colour_name(background_of(drawing, rendering)) +
           "\"/>\n";
  }
  return svg + "  <path fill=\"" + colour_name(drawing.colour) + "\" d=\"" + runs + "\"/>\n</svg>\n";
}

QByteArray encode_text(const Export& contents) {
  return QByteArray::fromStdString(to_text(contents.drawings.front().ink));
}

using enum ExportFormat::Trait;
constexpr int kCode = kTarget | kText | kSeveral;

constexpr std::array kFormats{
    ExportFormat{"png", "png", "PNG picture", kScales | kBackground | kSeveral, encode_png},
    ExportFormat{"svg", "svg", "SVG picture", kScales | kBackground, encode_svg},
    ExportFormat{"adafruit", "h", "Adafruit_GFX", kCode, encode_adafruit},
    ExportFormat{"u8g2", "h", "U8g2", kCode, encode_u8g2},
    ExportFormat{"fastled", "h", "FastLED", kCode | kWired | kLights, encode_fastled},
    ExportFormat{"micropython", "py", "MicroPython's framebuf", kCode, encode_micropython},
    ExportFormat{"wled", "json", "WLED's JSON", kTarget | kText | kLights, encode_wled},
    ExportFormat{"pbm", "pbm", "PBM bitmap", kScales, encode_pbm},
    ExportFormat{"xbm", "xbm", "XBM bitmap", kScales, encode_xbm},
    ExportFormat{"txt", "txt", "Text grid", kText, encode_text},
    ExportFormat{"h", "h", "Plain C array, for no library", kText | kSeveral, encode_plain_c},
};

}  // namespace

std::span<const ExportFormat> export_formats() { return kFormats; }

const ExportFormat& export_format(const QString& id) {
  for (const ExportFormat& format : kFormats) {
    if (id == format.id) return format;
  }
  throw Error("there is no format called " + id.toStdString());
}

const ExportFormat& export_format_of(const QString& path) {
  QString suffix = QFileInfo(path).suffix().toLower();
  if (suffix == "c") suffix = "h";
  std::string known;
  for (const ExportFormat& format : kFormats) {
    if (format.has(kTarget) && format.suffix == std::string_view("h"))
      continue;  // A bare .h is the plain array.
    if (suffix == format.suffix) return format;
    known += std::string(" .") + format.suffix;
  }
  throw Error("cannot save " + path.toStdString() + ": end its name with one of" + known);
}

ExportFormat format_for(const QString& path, const ExportFormat& chosen) {
  // Code may go in a file of any name but a picture's.
  const QString suffix = QFileInfo(path).suffix().toLower();
  const bool picture = std::ranges::any_of(
      kFormats, [&](const ExportFormat& format) { return format.has(kScales) && suffix == format.suffix; });
  return chosen.has(kTarget) && !picture ? chosen : export_format_of(path);
}

QByteArray encode(const ExportFormat& format, const Export& contents) {
  const Rendering rendering = contents.rendering;
  if (rendering.scale < 1 || rendering.scale > kMaxScale)
    throw Error("the scale must be from 1 to " + std::to_string(kMaxScale));
  if (contents.drawings.size() > 1 && !format.has(kSeveral))
    throw Error(std::string("a .") + format.suffix + " file holds only one drawing; choose PNG, C or Python");
  if (contents.drawings.empty() || contents.drawings.size() > kMaxExportedDrawings)
    throw Error("a file can hold from 1 to " + std::to_string(kMaxExportedDrawings) + " drawings");
  const bool on_black =
      format.has(kLights) || (format.has(kBackground) && !rendering.transparent && rendering.black);
  if (on_black && std::ranges::count(contents.drawings, qRgb(0, 0, 0), &Drawing::colour) > 0)
    throw Error("black ink would not show among unlit LEDs; choose another colour");
  return format.write(contents);
}

void write_drawing(const QString& path, const Drawing& drawing, Rendering rendering) {
  const Export contents{
      .drawings = {drawing}, .name = QFileInfo(path).completeBaseName(), .rendering = rendering};
  write_atomically(path, encode(export_format_of(path), contents));
}

}  // namespace inkling
