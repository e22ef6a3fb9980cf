#include <gmock/gmock.h>

#include "tests/app/cli/cli.h"

namespace inkling {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string compare(const QStringList& options) {
  return run_cli(QStringList{"bench", "--compare", "--port", "virtual", "--seconds", "0"} + options).out;
}

TEST(Bench, ComparesEveryBackendInOneTable) {
  const std::string table = compare({});
  EXPECT_THAT(table, ContainsRegex("\nCPU +measured .*\nSimulator +modelled .*\n  simulating it +measured .*"
                                   "\nFPGA \\(virtual\\) +modelled "));
  EXPECT_THAT(table, HasSubstr("of the TPU's time"));
  EXPECT_THAT(table,
              ContainsRegex("\nA completion .*\nCPU +measured .*\nSimulator +modelled .*\n  and the host"));
  EXPECT_THAT(compare({"--csv"}), HasSubstr("\r\nFPGA (virtual),simulation,measured,1,"));
  const std::string json = compare({"--json"});
  EXPECT_EQ(std::ranges::count(json, '\n'), 3);
  EXPECT_THAT(json, ContainsRegex("\"completion_p50_us\":[1-9].*\"completion_pin_to_pin_us\":[1-9]"));
}

TEST(Bench, FailsIfTheNamedPortDoes) {
  EXPECT_THAT(cli_failure({"bench", "--compare", "--port", "no-such-port", "--seconds", "0"}),
              HasSubstr("no-such-port"));
}

}  // namespace
}  // namespace inkling
