#include "app/state/files/text_grid.h"

#include <gmock/gmock.h>

#include <QRegularExpression>
#include <QStringEncoder>

#include "core/grid/raster.h"
#include "tests/app/failure.h"
#include "tests/app/state/files/pictures.h"

namespace inkling {
namespace {

using testing::HasSubstr;

/// With empty rows above, within and below it.
Grid art() { return shifted(picture({"#..##", "", ".###", "#"}), 3, 2); }

QString spelled(const Grid& grid, const QString& ink, const QString& empty, const QString& between = {}) {
  QString text;
  for (int index = 0; index < kCells; ++index) {
    text += grid.test(Cell::at(index)) ? ink : empty;
    text += Cell::at(index).x == kSide - 1 ? "\n" : between;
  }
  return text;
}

Grid read(const QString& text) { return decode_drawing(text.toUtf8()).drawing.ink; }

std::string failure(const QString& text) {
  return failure_of([&] { read(text); });
}

TEST(TextGrid, EverySpellingSurvivesEveryWayOfSaving) {
  for (const Grid& grid : {art(), Grid{}, ~Grid{}}) {
    for (const QString& text :
         {spelled(grid, "#", "."), spelled(grid, "1", "0"), spelled(grid, "X", " "), spelled(grid, "x", "."),
          spelled(grid, "1", "0", ","), spelled(grid, "1", "0", " "), spelled(grid, "\"1\"", "\"0\"", "; "),
          spelled(grid, "X", "", ","), spelled(grid, "1.000e+00", "0.0", " "),
          spelled(grid, "1", "0", "\t")}) {
      for (const QString& saved :
           {text, text.chopped(1), QString(text).replace("\n", "\r\n"), QString(text).replace("\n", "\r"),
            QChar(0xfeff) + text, "\n\n" + text + "\n\n", QString(text).replace("\n", "\n\n"),
            "My heart, no. 1\n" + text, "# sprite\n\n" + text, QString(text).replace("\n", " \t\n")}) {
        EXPECT_EQ(read(saved), grid) << saved.toStdString();
      }
    }
  }
}

TEST(TextGrid, Utf16IsReadByItsMark) {
  QStringEncoder encode(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
  EXPECT_EQ(decode_drawing(encode(spelled(art(), "#", "."))).drawing.ink, art());
}

TEST(TextGrid, RowsWhoseTrailingSpacesWereTrimmedKeepTheirPlace) {
  const QString text = spelled(art(), "X", " ").replace(QRegularExpression(" +\n"), "\n");
  EXPECT_EQ(read(text), art());
  EXPECT_EQ(read("Title\n\n" + text), art());
  EXPECT_THAT(parse_text_grid("\n" + text).note.toStdString(), HasSubstr("in doubt"));
}

TEST(TextGrid, ASmallerSpriteIsCentred) {
  const Grid cross = shifted(picture({"#.#", ".#.", "#.#"}), 6, 6);
  EXPECT_EQ(read("#.#\n.#.\n#.#\n"), cross);
  EXPECT_EQ(read("X X\n X\nX X"), cross);
}

TEST(TextGrid, ProgramsSpellCellsInManyWays) {
  for (const QString& text : {spelled(art(), "255", "0", ","), spelled(art(), "255.0", "0.0", " "),
                              spelled(art(), "True", "False", ","), spelled(art(), "TRUE", "FALSE", "\t"),
                              spelled(art(), "X", " ", " "), spelled(art(), "x", "0"),
                              "[\"" + spelled(art(), "#", ".").trimmed().replace("\n", "\", \"") + "\"]"}) {
    const Imported imported = decode_drawing(text.toUtf8());
    EXPECT_EQ(imported.drawing.ink, art()) << text.toStdString();
    EXPECT_FALSE(imported.guessed) << text.toStdString();
  }
}

TEST(TextGrid, PaperOf255AndSpacedCellsAreGuesses) {
  const Imported white = decode_drawing(spelled(art(), "0", "255", ",").toUtf8());
  EXPECT_EQ(white.drawing.ink, art());
  EXPECT_TRUE(white.guessed);
  const Imported spaced = decode_drawing("X X X\nX   X\nX X X\n");
  EXPECT_EQ(spaced.drawing.ink, shifted(picture({"###", "#.#", "###"}), 6, 6));
  EXPECT_TRUE(spaced.guessed);
}

TEST(TextGrid, RowAndColumnNumbersAreNoCells) {
  for (const int first : {0, 1}) {
    QString heading;
    QString rows;
    for (int number = first; const QString& row : spelled(art(), "1", "0", ",").trimmed().split('\n')) {
      heading += ',' + QString::number(number);
      rows += QString::number(number++) + ',' + row + '\n';
    }
    EXPECT_EQ(read(heading + '\n' + rows), art());
    EXPECT_EQ(read("3 hearts\n" + rows), art());
    EXPECT_EQ(read(heading.mid(1) + '\n' + spelled(art(), "1", "0", ",")), art());
  }
}

TEST(TextGrid, APredictionIsReadWithItsSuggestion) {
  const Imported imported =
      decode_drawing((spelled(art(), "#", ".").replace(0, 1, '+') + "100%  x\n  0%  box\n").toUtf8());
  EXPECT_EQ(imported.drawing.ink, art() | picture({"#"}));
  EXPECT_THAT(imported.note.toStdString(), HasSubstr("suggestion"));
}

TEST(TextGrid, WhatWasNotMeantAsADrawingIsNeverPastedUnseen) {
  for (const char* text : {"1", "-", "10.0.0.1", "#", "x", "***", "---\n---", "1\n0\n1", "10.0.0.1\n10.0.1.1",
                           "1.0", "...", "0x10", "[1, 0, 1]", "x = (1, 2)", "# Title\n-------"}) {
    EXPECT_NE(failure_of([&] { Source::from_pasted_text(text); }), "nothing failed") << text;
  }
  for (const QString& text :
       {QString("10\n11"), QString("1,0\n0,1"), QString("**\n**"), QString("##\n##"),
        QString("e3b0").repeated(16), QString("int pins[] = {2, 3, 4, 5, 6, 7, 8, 9};")}) {
    EXPECT_TRUE(Source::from_pasted_text(text).read_one().guessed) << text.toStdString();
  }
  EXPECT_FALSE(Source::from_pasted_text(spelled(art(), "1", "0")).read_one().guessed);
}

TEST(TextGrid, ATitleMayLookLikeCells) { EXPECT_EQ(read("10\n" + spelled(art(), "#", ".")), art()); }

TEST(TextGrid, AGridMayBeOneLineOfHex) {
  EXPECT_EQ(read(QString::fromStdString(to_hex(art())) + "\r\n"), art());
}

TEST(TextGrid, MistakesAreNamedByLine) {
  const QString text = spelled(art(), "#", ".");
  EXPECT_THAT(failure(QString(text).replace(3, 1, "o")), HasSubstr("line 1 has 'o'"));
  EXPECT_THAT(failure(QString(text).remove(20, 1)), HasSubstr("line 2 has 15 cells, but line 1 has 16"));
  EXPECT_THAT(failure(QString(text).insert(20, '.')), HasSubstr("line 2 has more than 16 cells"));
  EXPECT_THAT(failure(text + text), HasSubstr("32 rows"));
  EXPECT_THAT(failure("Dear Sir,\nthank you.\n"), HasSubstr("neither a picture"));
  EXPECT_THAT(failure(""), HasSubstr("empty"));
  EXPECT_THAT(failure(QString(text).insert(16, " top row")), HasSubstr("line 1 has 't'"));
  EXPECT_THAT(failure(spelled(art(), "1", "0", ",").replace(0, 1, "NaN")), HasSubstr("line 1 has 'N'"));
}

TEST(TextGrid, DamagedTextGivesAGridOrOneLineOfError) {
  const QString alphabet = "#.10X ,;\t\n\r\"a[";
  Random random(3);
  int refused = 0;
  constexpr int kTrials = 2000;
  for (int trial = 0; trial < kTrials; ++trial) {
    QString text =
        spelled(random_grid(random, 0.2F), "X", trial % 2 == 0 ? " " : ".", trial % 3 == 0 ? "," : "");
    for (int edits = random.between(1, 4); edits > 0; --edits) {
      const QString junk(random.below(20), alphabet[random.below(alphabet.size())]);
      text.replace(random.below(text.size() + 1), random.below(random.chance(0.2F) ? 600 : 3), junk);
    }
    const std::string outcome = failure(text);
    refused += outcome != "nothing failed";
    ASSERT_EQ(outcome.find_first_of("\r\n"), std::string::npos);
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(0), testing::Lt(kTrials)));
}

TEST(TextGrid, AMistypedRowAtTheEdgeIsNoTitleAndProseIsNoGrid) {
  const QString rows = QString("################\n").repeated(15);
  EXPECT_THAT(failure("####ooo#########\n" + rows), HasSubstr("line 1 has 'o'"));
  EXPECT_THAT(failure(rows + "####ooo#########\n"), HasSubstr("line 16 has 'o'"));
  EXPECT_THAT(failure("#o#\n###\n.#.\n"), HasSubstr("line 1 has 'o'"));
  EXPECT_THAT(failure("A heading\n--------\n\nSome words\n"), HasSubstr("neither a picture"));
}

}  // namespace
}  // namespace inkling
