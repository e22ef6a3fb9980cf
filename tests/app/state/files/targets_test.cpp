// Runs the code that we export, with the call that its own comment gives, against the stand-ins.
#include <gmock/gmock.h>

#include <QRegularExpression>
#include <QTemporaryDir>

#include "app/state/files/export.h"
#include "tests/app/cli/cli.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Targets : public testing::Test {
 protected:
  /// With a name that would break out of a comment or a string.
  QByteArray code_for(const QString& target) const {
    return encode(export_format(target),
                  {.drawings = {drawing},
                   .name = target + " */ \"%1\n",
                   .wiring = {.serpentine = true, .columns = true, .corner = Corner::kBottomLeft}});
  }

  /// The indented lines of its comments.
  static QByteArray call_in(const QByteArray& code) {
    static const QRegularExpression line("^(?://|#)   (.*\n)", QRegularExpression::MultilineOption);
    const QString text = code;
    QByteArray call;
    for (const auto& match : line.globalMatch(text)) call += match.captured(1).toLatin1();
    return call;
  }

  static std::string output_of(const QString& program, const QStringList& arguments,
                               const QByteArray& input = {}) {
    const CliResult result = run_program(program, arguments, input.toStdString());
    EXPECT_EQ(result.status, 0) << program.toStdString() << ": " << result.err;
    return result.out + result.err;
  }

  Random random{5};
  const Drawing drawing{random_grid(random), qRgb(0xff, 0x40, 0x60)};
  QTemporaryDir folder;
};

TEST_F(Targets, ASketchDrawsTheDrawingOnAnAvr) {
  for (const char* target : {"adafruit", "u8g2", "fastled"}) {
    const QByteArray code = code_for(target);
    const QByteArray sketch =
        code + "#include \"arduino.h\"\nint main() {\n" + call_in(code) + "print_screen();\nhalt();\n}\n";
    const QString program = folder.filePath("sketch.elf");
    output_of("avr-g++",
              {"-mmcu=atmega328p", "-std=gnu++11", "-Os", "-Wall", "-Wno-unused-variable", "-Werror", "-I",
               STAND_INS, "-o", program, "-xc++", "-"},
              sketch);
    EXPECT_THAT(output_of("simavr", {"-m", "atmega328p", "-f", "16000000", program}),
                HasSubstr('<' + to_hex(drawing.ink) + '>'))
        << target;
  }
}

TEST_F(Targets, SeveralDrawingsOfOneNameCompileAsPlainCWithoutArduino) {
  for (const char* format : {"adafruit", "u8g2", "fastled", "h"}) {
    const QByteArray code =
        encode(export_format(format), {{drawing, drawing, drawing}, "int", {"a", "a", "a 2"}});
    output_of("gcc", {"-std=c99", "-pedantic-errors", "-fsyntax-only", "-xc", "-"}, code);
  }
}

TEST_F(Targets, MicroPythonBlitsTheDrawing) {
  const QByteArray code = code_for("micropython");
  EXPECT_EQ(output_of("python3", {STAND_INS "/micropython.py"}, code + call_in(code)), to_text(drawing.ink));
  const QByteArray two = encode(export_format("micropython"), {{{~drawing.ink}, drawing}, "walk"});
  EXPECT_EQ(output_of("python3", {STAND_INS "/micropython.py"},
                      two + "display.blit(drawings_walk[1], 0, 0)\ndisplay.show()"),
            to_text(drawing.ink));
}

TEST_F(Targets, WledSetsEveryLed) {
  EXPECT_EQ(output_of("python3", {STAND_INS "/wled.py", "ff4060"}, code_for("wled")), to_text(drawing.ink));
}

TEST(Wiring, FoldsTheStripFromItsCorner) {
  const auto cells = [](const Wiring& wiring) {
    return std::vector{wiring.cell_of(0), wiring.cell_of(1), wiring.cell_of(16)};
  };
  EXPECT_EQ(cells({}), (std::vector<Cell>{{0, 0}, {1, 0}, {15, 1}}));
  EXPECT_EQ(cells({false, false, Corner::kTopRight}), (std::vector<Cell>{{15, 0}, {14, 0}, {15, 1}}));
  EXPECT_EQ(cells({true, true, Corner::kBottomRight}), (std::vector<Cell>{{15, 15}, {15, 14}, {14, 0}}));
}

}  // namespace
}  // namespace inkling
