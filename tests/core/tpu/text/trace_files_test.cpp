#include "core/tpu/text/trace_files.h"

#include <gmock/gmock.h>

#include <map>

#include "core/csv.h"
#include "core/tpu/text/assembly.h"

namespace inkling::tpu {
namespace {

using testing::ElementsAre;

Recording small_product() {
  const Assembly assembly =
      assemble("input A = [1 2; 3 -4]\nweights B = [5 6; 7 8]\noutput C 2x2\nmatmul C = A * B");
  return {assembly.image, assembly.image->programs[0], assembly.data[0].input};
}

TEST(TraceFiles, TheCsvHasARowForEachCycle) {
  const std::vector<CsvRow> rows = split_csv(trace_csv(small_product()));
  ASSERT_EQ(rows.size(), 1 + 40U);
  EXPECT_THAT(rows[1 + 6].fields,
              ElementsAre("6", "busy", "1", "0", "C = A * B, line 4", "0", "1", "", "", "a1 w1"));
  EXPECT_THAT(std::span(rows[1 + 32].fields).subspan(10, 3), ElementsAre("a385", "22", "-14"));
  EXPECT_EQ(rows[1 + 32].fields.size(), rows[0].fields.size());
}

TEST(TraceFiles, TheVcdHasEveryCellForTheChosenCycles) {
  std::istringstream vcd(cells_vcd(small_product(), 12, 16));
  std::map<std::string, std::string> names, values;
  std::vector<int> times;
  for (std::string word, scope, id; vcd >> word;) {
    if (word == "$scope") {
      vcd >> word >> scope;
    } else if (word == "$var") {
      vcd >> word >> word >> id >> word;
      (names[id] = scope) += '.' + word;
    } else if (word[0] == '#') {
      times.push_back(std::stoi(word.substr(1)));
    } else if (word[0] == 'b' && vcd >> id) {
      values[names.at(id)] = word.substr(1);
    }
  }
  EXPECT_EQ(names.size(), 3 + 4 * 64U);
  EXPECT_EQ(times.front(), 120);
  EXPECT_EQ(times.back(), 170);
  EXPECT_EQ(values["cell_0_1.sum"], "10110");                         // 22
  EXPECT_EQ(values["cell_1_1.sum"], std::string(35, '1') + "10010");  // -14
  EXPECT_EQ(values["cell_7_7.sum"], "x");
  EXPECT_THROW(cells_vcd(small_product(), 0, 40), Error);
}

}  // namespace
}  // namespace inkling::tpu
