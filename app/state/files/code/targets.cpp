#include "app/state/files/code/targets.h"

#include <functional>

namespace inkling {
namespace {

/// An AVR reads constants from flash only if they are marked so. Every Arduino core has the mark, and
/// elsewhere it need not mean anything.
constexpr auto kProgmem = R"(#include <stdint.h>
#if defined(__AVR__)
#include <avr/pgmspace.h>
#elif !defined(PROGMEM)
#define PROGMEM
#endif
)";

QString hex(unsigned value, int digits) { return QString("0x%1").arg(value, digits, 16, QChar('0')); }

/// The prefix keeps it clear of keywords and of a leading digit.
QString identifier(const QString& name, const QString& prefix = "drawing") {
  constexpr int kLongest = 48;
  QString letters = name.left(kLongest);
  for (QChar& letter : letters) {
    if (letter > u'z' || !letter.isLetterOrNumber()) letter = u' ';
  }
  return (prefix + ' ' + letters).simplified().replace(' ', '_');
}

/// One for each drawing, and no two alike.
QStringList identifiers(const Export& contents) {
  if (contents.drawings.size() == 1) return {identifier(contents.name)};
  QStringList ids;
  while (ids.size() < std::ssize(contents.drawings)) {
    const QString name = contents.names.value(ids.size());
    const QString stem =
        name.isEmpty() ? identifier(contents.name) + '_' + QString::number(ids.size() + 1) : identifier(name);
    QString id = stem;
    for (int copy = 2; ids.contains(id); ++copy) id = stem + '_' + QString::number(copy);
    ids += id;
  }
  return ids;
}

/// A line for each row. In `pattern`, %1 is the row's numbers and %2 its picture.
QString rows_of(const Grid& ink, const QString& pattern, const std::function<QString(unsigned)>& numbers) {
  const QStringList pictures = QString::fromStdString(to_text(ink)).split('\n');
  QString lines;
  for (int y = 0; y < kSide; ++y) lines += pattern.arg(numbers(ink.rows[y]), pictures[y]);
  return lines;
}

QString highest_bit_first(unsigned row) { return hex(row >> 8, 2) + ", " + hex(row & 0xff, 2); }

QString lowest_bit_first(unsigned row) {
  unsigned mirrored = 0;
  for (int x = 0; x < kSide; ++x) mirrored |= (row >> (kSide - 1 - x) & 1) << x;
  return hex(mirrored & 0xff, 2) + ", " + hex(mirrored >> 8, 2);
}

QString strip_of(const Drawing& drawing, const Wiring& wiring) {
  constexpr int kInLine = 8;
  QString lines;
  for (int led = 0; led < kCells; ++led) {
    lines += led % kInLine == 0 ? "  " : " ";
    lines += hex(drawing.ink.test(wiring.cell_of(led)) ? drawing.colour & RGB_MASK : 0, 6) + ',';
    if (led % kInLine == kInLine - 1) lines += '\n';
  }
  return lines;
}

/// In `comment`, %1 is the first array's name. Several arrays are followed by a list of them, for a loop.
QByteArray sketch(const Export& contents, const QString& comment, const QString& type, int length,
                  const std::function<QString(const Drawing&)>& lines) {
  const QStringList ids = identifiers(contents);
  QString code = comment.arg(ids.front()) + kProgmem;
  for (int index = 0; const Drawing& drawing : contents.drawings) {
    code += QString("\nstatic const %1 %2[%3] PROGMEM = {\n").arg(type, ids[index++]).arg(length);
    code += lines(drawing) + "};\n";
  }
  if (ids.size() > 1) {
    code +=
        QString("\nstatic const %1* const %2[%3] = {\n  %4,\n};\n")
            .arg(type, identifier(contents.name, "drawings"), QString::number(ids.size()), ids.join(",\n  "));
  }
  return code.toLatin1();
}

QByteArray bitmap_sketch(const Export& contents, const QString& comment, QString (*bytes)(unsigned)) {
  return sketch(contents, comment, "uint8_t", kCells / 8,
                [&](const Drawing& drawing) { return rows_of(drawing.ink, "  %1,  // %2\n", bytes); });
}

}  // namespace

QByteArray encode_adafruit(const Export& contents) {
  return bitmap_sketch(contents,
                       "// For Adafruit_GFX. To draw it (the last number is the colour):\n"
                       "//   display.drawBitmap(0, 0, %1, 16, 16, 1);\n",
                       highest_bit_first);
}

QByteArray encode_u8g2(const Export& contents) {
  return bitmap_sketch(contents,
                       "// For U8g2, in the bit order of XBM. To draw it:\n"
                       "//   u8g2.drawXBMP(0, 0, 16, 16, %1);\n",
                       lowest_bit_first);
}

QByteArray encode_fastled(const Export& contents) {
  return sketch(contents,
                "// For FastLED: a colour for each LED of a 16 x 16 matrix, in the order of the strip.\n// " +
                    describe(contents.wiring) +
                    " To show it:\n"
                    "//   for (int i = 0; i < 256; i++) leds[i] = CRGB(pgm_read_dword(&%1[i]));\n"
                    "//   FastLED.show();\n",
                "uint32_t", kCells,
                [&](const Drawing& drawing) { return strip_of(drawing, contents.wiring); });
}

QByteArray encode_micropython(const Export& contents) {
  const QStringList ids = identifiers(contents);
  QString code = "# For MicroPython's framebuf. To draw it:\n#   display.blit(" + ids.front() +
                 ", 0, 0)\n#   display.show()\nimport framebuf\n";
  for (int index = 0; const Drawing& drawing : contents.drawings) {
    // A FrameBuffer needs memory that it may write to, so `bytes` would not do.
    code += '\n' + ids[index++] + " = framebuf.FrameBuffer(bytearray([\n" +
            rows_of(drawing.ink, "    %1,  # %2\n", highest_bit_first) + "]), 16, 16, framebuf.MONO_HLSB)\n";
  }
  if (ids.size() > 1)
    code += '\n' + identifier(contents.name, "drawings") + " = (\n    " + ids.join(",\n    ") + ",\n)\n";
  return code.toLatin1();
}

QByteArray encode_plain_c(const Export& contents) {
  const QStringList ids = identifiers(contents);
  QString code = "#include <stdint.h>\n";
  for (int index = 0; const Drawing& drawing : contents.drawings) {
    code +=
        "\n/* 16 x 16 cells. Rows run from the top; the leftmost cell is the highest bit. */\n"
        "static const uint16_t " +
        ids[index++] + "[16] = {\n" +
        rows_of(drawing.ink, "  %1, /* %2 */\n", [](unsigned row) { return hex(row, 4); }) + "};\n";
  }
  return code.toLatin1();
}

QByteArray encode_xbm(const Export& contents) {
  constexpr int kBytesInLine = 12;
  const QImage picture =
      to_picture(contents.drawings.front(), contents.rendering).convertToFormat(QImage::Format_MonoLSB);
  QByteArray code = QString("#define %1_width %2\n#define %1_height %2\nstatic unsigned char %1_bits[] = {")
                        .arg(identifier(contents.name))
                        .arg(picture.width())
                        .toLatin1();
  int written = 0;
  for (int y = 0; y < picture.height(); ++y) {
    const QByteArray row(reinterpret_cast<const char*>(picture.constScanLine(y)), picture.width() / 8);
    const QByteArray digits = row.toHex();
    for (int at = 0; at < digits.size(); at += 2)
      code.append(written++ % kBytesInLine == 0 ? "\n  0x" : " 0x").append(digits.data() + at, 2).append(',');
  }
  code.chop(1);
  return code + "\n};\n";
}

}  // namespace inkling
