#include "app/state/what_if/gemm_file.h"

#include <gmock/gmock.h>

#include "tests/app/failure.h"

namespace inkling::what_if {
namespace {

using testing::HasSubstr;

std::string products_in(const QByteArray& bytes) {
  std::string words;
  for (const estimate::Stage& stage : parse_gemm(bytes).products) {
    words += stage.name;
    for (const std::int64_t size : {stage.product.rows, stage.product.columns, stage.product.depth})
      words.append(" ").append(std::to_string(size));
    words += ";";
  }
  return words;
}

std::string refusal(const QByteArray& bytes) {
  return failure_of([&] { parse_gemm(bytes); });
}

TEST(GemmFile, ReadsAsItsUsersHaveIt) {
  for (const char* text : {
           "Layer,M,N,K,\nup,16,1024,64,\ndown,16,64,1024,\n",
           "Layer,M,N,K\nup,16,1024,64\ndown,16,64,1024",
           "Layer Name, M, N, K,\r\n\r\n up , 16, 1024, 64, \r\n,,,,\r\ndown,\t16, 64, 1024,\r\n\r\n",
           "\xef\xbb\xbfMy net, 2 layers\n\nlayer;m;n;k\nup;16;1024,0;64\ndown;16;64;1 024\n",
           "\"K\",\"name\",\"M\",\"N\"\n64,up,16.0,\"1,024\"\n1024,down,16,64\n",
           ",Layer,M,N,K\n0,up,16,1024,64\n1,down,16,64,1024\n",
           "Name,Rows,Columns,Depth\nup,16,1024,64\ndown,16,64,1024\n",
           "up,1.6e1,1.024E+03,64,\ndown,16,64,1024,\n",
           "Layer,M,N,K\nup,16,1024,64\nLayer,M,K,N\ndown,16,1024,64\n",
       }) {
    EXPECT_EQ(products_in(text), "up 16 1024 64;down 16 64 1024;") << text;
    EXPECT_EQ(parse_gemm(text).passed_over, "") << text;
  }
  EXPECT_EQ(products_in("M,N,K\n1,2,3\n"), "1 1 2 3;");
}

TEST(GemmFile, SaysWhatItPassesOver) {
  const QByteArray summed = "Layer,M,N,K\na,1,2,3\nb\x1b,1,2,3\nTotal,2,4,6\n";
  EXPECT_EQ(products_in(summed), "a 1 2 3;b 1 2 3;");
  EXPECT_THAT(parse_gemm(summed).passed_over, HasSubstr("the totals"));
  EXPECT_THAT(parse_gemm("Layer,M,N,K,\na,1,2,3,2:4,\n").passed_over, HasSubstr("Sparsity"));
  EXPECT_THAT(parse_gemm("Layer,M,N,K,Batch\na,1,2,3,8\n").passed_over, HasSubstr("Batch"));
}

TEST(GemmFile, ARefusalNamesTheLineAndTheCause) {
  EXPECT_THAT(refusal("Layer,M,N,K\n\na,1,2\n"), HasSubstr("line 3: K is missing"));
  for (const char* size :
       {"0", "-4", "1.5", "1.000", "1.25e1", "1e999", "many", "100000001", "99999999999999999999999"}) {
    EXPECT_THAT(
        refusal(QByteArray("Layer,M,N,K\na,1,") + size + ",3\n"),
        HasSubstr("line 2: N must be a whole number from 1 to 100,000,000, not '" + std::string(size)));
  }
  EXPECT_THAT(refusal("Layer,M,N,K,\na,1,024,8,8,\n"),
              HasSubstr("line 2: '8' is in a column with no heading"));
  EXPECT_THAT(refusal("Layer name, IFMAP Height, IFMAP Width\nc,5,5\n"), HasSubstr("convolutions"));
  EXPECT_THAT(refusal("Layer,M,N,K,\n"), HasSubstr("no products"));
  EXPECT_THAT(refusal(""), HasSubstr("no products"));
}

TEST(GemmFile, KeepsToItsLimits) {
  const QByteArray most = QByteArray("a,1,2,3\n").repeated(kMaxGemmProducts);
  EXPECT_EQ(std::ssize(parse_gemm(most).products), kMaxGemmProducts);
  EXPECT_THAT(refusal(most + "a,1,2,3\n"), HasSubstr("more than 10,000 products"));
  EXPECT_THAT(refusal("a,1,2,3" + QByteArray(",2:4").repeated(kMaxGemmColumns)), HasSubstr("64 columns"));
  EXPECT_THAT(refusal(QByteArray(kMaxGemmBytes + 1, '\n')), HasSubstr("2 MB"));
}

}  // namespace
}  // namespace inkling::what_if
