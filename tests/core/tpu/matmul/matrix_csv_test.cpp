#include "core/tpu/matmul/matrix_csv.h"

#include <gmock/gmock.h>

#include "core/error.h"
#include "core/tpu/matmul/matmul.h"

namespace inkling::tpu {
namespace {

using testing::HasSubstr;

std::string read_back(std::string_view text) {
  try {
    return to_csv(parse_matrix(text).values);
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(MatrixCsv, ReadsWhatSpreadsheetsAndNumPySave) {
  for (const char* text :
       {"1,-2.5\n3,400", "\ufeff1,-2.5\r\n\r\n3,400\r\n,\r\n", "1,-2.5\r3,400\r", "1;-2,5\n3;400\n",
        "sep=;\n1;-2.5;\n3;400;\n", "1\t-2.5\n3\t400\n", "\"1\",\"-2,5\"\n\"3\", \"400\"\n",
        "# saved, by NumPy\n1.000e+00 -2.500e+00\n3.000e+00 4.000e+02\n", "  1  \u22122.5\n +3 400\n",
        "My matrix\n\nx,y\n1,-2.5\n3,400\n", ",0,1\n0,1,-2.5\n1,3,400\n", "name,x,y\nP,1,-2.5\nQ,3,400\n"})
    EXPECT_EQ(read_back(text), "1,-2.5\n3,400\n") << text;
  EXPECT_EQ(read_back("7"), "7\n");
  EXPECT_EQ(read_back("x\n1\n2\n"), "1\n2\n");
}

TEST(MatrixCsv, SaysWhatItPassedOver) {
  EXPECT_THAT(parse_matrix("x,y\n1,2\n").remarks, testing::ElementsAre(HasSubstr("line 1")));
  EXPECT_THAT(parse_matrix("0,1,2\n5,6,7\n").remarks, testing::ElementsAre(HasSubstr("heading")));
  EXPECT_TRUE(parse_matrix("1,2\n").remarks.empty());
}

TEST(MatrixCsv, RefusesToGuess) {
  EXPECT_THAT(read_back("1,2,3\n3,4\n"), HasSubstr("line 2 has 2 cells"));
  EXPECT_THAT(read_back("1,2\n3\n"), HasSubstr("two ways"));
  EXPECT_THAT(read_back("1,2,3\n4,,6\n"), HasSubstr("line 2, column 2: the cell is empty"));
  EXPECT_THAT(read_back("1,2\n3,nan\n"), HasSubstr("line 2, column 2: 'nan'"));
  EXPECT_THAT(read_back("#DIV/0!,2\n3,4\n"), HasSubstr("line 1, column 1: '#DIV/0!'"));
  EXPECT_THAT(read_back("l,2\n3,4\n"), HasSubstr("line 1, column 1: 'l'"));
  EXPECT_THAT(read_back("\"1,234\",5\n"), HasSubstr("two ways"));
  EXPECT_THAT(read_back("1.234;5\n"), HasSubstr("two ways"));
  EXPECT_THAT(read_back("1,\"2\n"), HasSubstr("never closed"));
  EXPECT_THAT(read_back("\n"), HasSubstr("no line"));
  EXPECT_THAT(read_back(std::string(kMaxMatrixValues + 1, ',')), HasSubstr("limit"));
}

}  // namespace
}  // namespace inkling::tpu
