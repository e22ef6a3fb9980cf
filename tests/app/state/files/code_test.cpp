// Arrays as people paste them.
#include <gmock/gmock.h>

#include "app/state/files/code/arrays.h"
#include "core/grid/raster.h"
#include "tests/app/failure.h"
#include "tests/app/state/files/pictures.h"

namespace inkling {
namespace {

using testing::HasSubstr;

Grid art() { return shifted(invader(), 1, 3) | line({15, 0}, {13, 15}); }

QString digits(unsigned value, int count, int base) {
  return QString("%1").arg(value, count, base, QChar('0'));
}

/// In `pattern`, %1 and %2 are a row's two bytes.
QString bytes(const QString& pattern, int base, const Grid& grid = art()) {
  const int count = base == 2 ? 8 : base == 16 ? 2 : 0;
  QString text;
  for (const unsigned row : grid.rows)
    text += pattern.arg(digits(row >> 8, count, base), digits(row & 255, count, base));
  return text;
}

/// The leftmost cell of each byte in its lowest bit.
QString xbm_bytes() {
  Grid grid;
  for (const Cell cell : art().cells()) grid.set({cell.x ^ 7, cell.y});
  return bytes("0x%1, 0x%2, ", 16, grid);
}

QString page_bytes() {
  std::array<unsigned, 32> pages{};
  for (const Cell cell : art().cells()) pages[cell.y / 8 * kSide + cell.x] |= 1U << cell.y % 8;
  QString text;
  for (const unsigned byte : pages) text += "0x" + digits(byte, 2, 16) + ',';
  return text;
}

QString cells(const QString& ink, const QString& empty, const QString& row_pattern) {
  QString text;
  for (const QString& row : QString::fromStdString(to_text(art())).trimmed().split('\n'))
    text += row_pattern.arg(QString(row).replace('.', empty + ',').replace('#', ink + ',').chopped(1));
  return text.chopped(1);
}

Imported read(const QString& code) { return Source::from_pasted_text(code).read_one(); }

std::string failure(const QString& code) {
  return failure_of([&] { read(code); });
}

TEST(Code, IsReadWithNoGuessWhereItShowsItsOrder) {
  for (const QString& code : {
           "static const uint8_t PROGMEM logo[] =\n{ " + bytes("B%1, B%2,\n", 2) + "};",
           "uint16_t a[16] = {" + bytes("0b%1%2, /* 1, 2 } */\n", 2) + "};",
           "const unsigned short a[] = {" + bytes("0X%1%2U, // it's 0x12\r\n", 16) + "};",
           bytes("0x%1%2\n", 16),
           "int pins[] = {2, 3, 4, 5, 6, 7};\n#define SCREEN_WIDTH 128\n#define SCREEN_HEIGHT 64\nbyte "
           "a[16][2] = {" +
               bytes("{%1, %2},", 10) + "};\nvoid loop() { oled.drawBitmap(0, 0, a, 16, 16, WHITE); }",
           "#define a_width 16\n#define a_height 16\nstatic char a_bits[] = {" + xbm_bytes() + "};",
           "const uint8_t a[] U8X8_PROGMEM = {" + xbm_bytes() + "};\nu8g2.drawXBMP(0, 0, 16, 16, a);",
           "f = FrameBuffer(bytearray(\n" + bytes("  b'\\x%1\\x%2'  # 0x00\n", 16) +
               "), 16, 16, framebuf.MONO_HLSB)",
           "f = FrameBuffer(bytearray([" + page_bytes() + "]), 16, 16, framebuf.MONO_VLSB)",
           "bool a[16][16] = {" + cells("true", "false", "{%1},") + "};",
           '[' + cells("1", "0", "[%1],") + ']',
           "```json\n[" + cells("1", "0", "[%1],") + "]\n```",
           '[' + cells("\"1\"", "\"0\"", "[%1],") + ']',
           '[' + cells("255", "0", "%1,") + ']',
           R"({"width": 16, "pixels": [)" + cells("1", "0", "[%1],") + "]}",
       }) {
    const Imported imported = read(code);
    EXPECT_EQ(imported.drawing.ink, art()) << code.toStdString();
    EXPECT_EQ(imported.note.toStdString(), "") << code.toStdString();
  }
}

TEST(Code, BareBytesAreAGuessThatTheUserCanChange) {
  const Imported imported = read("A logo, 2024\n" + bytes("0x%1, 0x%2, ", 16));
  EXPECT_EQ(imported.drawing.ink, art());
  EXPECT_TRUE(imported.guessed);
  for (const auto& [code, layout] : {std::pair{xbm_bytes(), Layout::kXbm}, {page_bytes(), Layout::kPages}}) {
    Source source = Source::from_pasted_text(code);
    source.set_layout(layout);
    EXPECT_EQ(source.read(0).drawing.ink, art());
    EXPECT_FALSE(source.read(0).guessed);
  }
}

TEST(Code, PythonPrintsSomeBytesAsLetters) {
  EXPECT_EQ(read(R"(bytearray(b'\x00A\n\t\\\'#\xff'))").drawing.ink,
            shifted(picture({"", ".#.....#", "....#.#.", "....#..#", ".#.###..", "..#..###", "..#...##",
                             "########"}),
                    4, 4));
}

TEST(Code, OtherSizesAreCentredOrFitted) {
  EXPECT_EQ(
      read("byte bell[8] = {B00100, B01110, B01110, B01110, B11111, B00000, B00100, B00000};").drawing.ink,
      shifted(picture({"..#", ".###", ".###", ".###", "#####", "", "..#"}), 5, 4));
  const QString wide = "a[] = {" + QString("0xff, 0xff, 0xfe, ").repeated(12) + "};";
  EXPECT_THAT(failure(wide), HasSubstr("36 numbers"));
  EXPECT_EQ(bounds(read("// 24x12px\n" + wide).drawing.ink), (Box{0, 4, 14, 11}));
}

TEST(Code, EachArrayOrFrameIsADrawing) {
  const QString frames = '{' + bytes("0x%1, 0x%2, ", 16) + "}, {" + bytes("0x%1, 0x%2, ", 16, ~art()) + '}';
  const Source source = Source::from_pasted_text("byte walk[2][32] = {" + frames + "};");
  ASSERT_EQ(source.count(), 2);
  EXPECT_EQ(source.read(1).drawing.ink, ~art());
}

TEST(Code, AWledRequestMayUseRanges) {
  EXPECT_EQ(read(R"({"seg":[{"i":[0,3,[255,0,0],17,"FF0000","FF0000"]}]})").drawing,
            (Drawing{picture({"###", ".##"}), qRgb(255, 0, 0)}));
  EXPECT_THAT(failure(R"({"seg":{"i":[0,1024,"FF0000"]}})"), HasSubstr("more than 16 x 16"));
}

TEST(Code, MistakesAreNamed) {
  const QString code = "a[] = {\n" + bytes("0x%1, 0x%2,\n", 16) + "};";
  EXPECT_THAT(failure(QString(code).replace(8, 1, 'O')), HasSubstr("line 2 has 'Ox00'"));
  EXPECT_THAT(failure(QString(code).remove(8, 5)), HasSubstr("31 numbers"));
  EXPECT_THAT(failure(QString('[' + cells("1", "0", "[%1],") + ']').replace(2, 1, "NaN")),
              HasSubstr("'NaN'"));
  EXPECT_THAT(failure("[[0,1,0],[1,1],[0,1,0]]"), HasSubstr("row 2"));
  EXPECT_THAT(failure(R"({"suggestions":[],"overlay":"00"})"), HasSubstr("predict"));
  EXPECT_THAT(read(code + "b[] = {" + QString("0x01,").repeated(19) + "};").note.toStdString(),
              HasSubstr("passed over"));
}

TEST(Code, OversizedInputIsRefused) {
  EXPECT_THAT(failure(QString("0x00,").repeated(kMaxCodeBytes / 4)), HasSubstr("limit of 1 MB"));
  EXPECT_THAT(failure("a = " + QString(100'000, '[')), HasSubstr("too many open brackets"));
}

}  // namespace
}  // namespace inkling
