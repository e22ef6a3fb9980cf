#include "app/state/comparison/report.h"

#include <gmock/gmock.h>

#include "app/state/comparison/verdict.h"
#include "app/state/session/text.h"
#include "tests/app/state/comparison/timings.h"

namespace inkling {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Report : public testing::Test {
 protected:
  const Record cpu = record_of("CPU", cpu_timing(25));
  const Record simulator = record_of("Simulator", tpu_timing(1200, true));
  const Record board = record_of("FPGA", tpu_timing(1700, false));
  const Record silent{"Silent"};
};

TEST_F(Report, TheTableKeepsSimulationTimeApart) {
  EXPECT_THAT(table_text(std::array{&cpu, &silent, &simulator}),
              StartsWith("One pass         Time is       p50      p95      p99  Passes\n"
                         "CPU              measured  25.0 µs  25.0 µs  25.0 µs       1\n"
                         "Simulator        modelled   600 µs   600 µs   600 µs       1\n"
                         "  simulating it  measured  1.20 ms  1.20 ms  1.20 ms       1\n\n"));
}

TEST_F(Report, CsvHasTheSameFieldsOnEveryLine) {
  EXPECT_THAT(
      table_csv(std::array{&cpu, &simulator}),
      EndsWith("remainder_measured_us,cycles,baud\r\n"
               "CPU,pass,measured,1,25.000,25.000,25.000,25.000,0.000,0.000,0.000,0.000,,\r\n"
               "Simulator,pass,modelled,1,600.000,600.000,600.000,10.000,50.000,200.000,350.000,0.000,"
               "20000,12000000\r\n"
               "Simulator,simulation,measured,1,1200.000,1200.000,1200.000,,,,,,,\r\n"));
  const Record odd = record_of("a \"b\", c", tpu_timing(1700, false));
  EXPECT_THAT(passes_csv(std::array{&odd}),
              EndsWith("\r\n\"a \"\"b\"\", c\",1,false,1700.000,10.000,50.000,200.000,350.000,1090.000,20000,"
                       "12000000\r\n"));
}

TEST_F(Report, TheVerdictNamesTheWinnerAndTheLargestPart) {
  const std::string sentences = verdict(std::array{&cpu, &simulator});
  EXPECT_THAT(sentences, StartsWith("The CPU wins by 24×: 25.0 µs measured against 600 µs modelled. "
                                    "The wire takes 66% of the TPU's time, at 12 Mbaud."));
  EXPECT_THAT(sentences, HasSubstr("would need 200 µs"));
  EXPECT_THAT(sentences, HasSubstr("A real board adds"));
}

TEST_F(Report, ARealBoardSpeaksForTheTpu) {
  for (const auto& records : {std::array{&cpu, &simulator, &board}, std::array{&board, &simulator, &cpu}}) {
    EXPECT_THAT(verdict(records), HasSubstr("against 1.70 ms measured. USB and the system take 64%"));
    EXPECT_THAT(verdict(records), Not(HasSubstr("A real board adds")));
  }
}

TEST_F(Report, ASlowCpuLosesOrDraws) {
  const Record slow = record_of("CPU", cpu_timing(1500));
  const Record close = record_of("CPU", cpu_timing(620));
  EXPECT_THAT(verdict(std::array{&slow, &simulator}), StartsWith("The TPU wins by 2.5×: 600 µs modelled"));
  EXPECT_THAT(verdict(std::array{&close, &simulator}), StartsWith("It is a draw"));
  EXPECT_EQ(verdict(std::array{&cpu, &silent}), "");
}

TEST(Text, NumbersKeepAboutThreeFigures) {
  EXPECT_EQ(text::count(-123'456), "-123,456");
  EXPECT_EQ(text::count(1'000'000), "1,000,000");
  EXPECT_EQ(text::duration(Microseconds{999.6}), "1.00 ms");
  EXPECT_EQ(text::duration(Microseconds{4e9}), "4,000 s");
  EXPECT_EQ(text::percent(0.000123), "0.012%");
  EXPECT_EQ(text::percent(0), "0%");
  EXPECT_EQ(text::metric(91.75e12), "91.8 T");
  EXPECT_EQ(text::baud(115'200), "115,200 baud");
}

}  // namespace
}  // namespace inkling
