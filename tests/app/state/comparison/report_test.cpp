#include "app/state/comparison/report.h"

#include <gmock/gmock.h>

#include "app/state/comparison/bars.h"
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
  const Record silent{RecordSource{"Silent"}};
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
  EXPECT_THAT(sentences, StartsWith("The CPU beats the TPU by 24×: 25.0 µs measured against 600 µs modelled. "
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
  EXPECT_THAT(verdict(std::array{&slow, &simulator}),
              StartsWith("The TPU beats the CPU by 2.5×: 600 µs modelled"));
  EXPECT_THAT(verdict(std::array{&close, &simulator}), StartsWith("It is a draw"));
  EXPECT_EQ(verdict(std::array{&cpu, &silent}), "");
}

TEST_F(Report, AFourthBackendGoesByItsOwnName) {
  const Record gpu = record_of("GPU", cpu_timing(10));
  EXPECT_THAT(verdict(std::array{&cpu, &simulator, &gpu}),
              StartsWith("The GPU beats the CPU by 2.5×: 10.0 µs measured against 25.0 µs measured. "
                         "The TPU takes 600 µs modelled. The wire takes"));
  EXPECT_THAT(verdict(std::array{&simulator, &gpu}), Not(HasSubstr("CPU")));
  EXPECT_THAT(verdict(std::array{&cpu, &gpu}), EndsWith("against 25.0 µs measured."));
}

TEST_F(Report, AttentionOnlyIsHeldToTheWholePass) {
  Timing timing = tpu_timing(2000, true);
  timing.host = Microseconds{400};
  const Record half = record_of("Simulator", timing, Span::kPass, Offload::kAttention);
  const Record slow = record_of("CPU", cpu_timing(500));
  const std::string sentences = verdict(std::array{&slow, &half});
  EXPECT_THAT(sentences,
              StartsWith("The CPU beats the TPU by 2.0×: 500 µs measured against 600 µs modelled plus "
                         "the host's 400 µs measured."));
  EXPECT_THAT(sentences,
              HasSubstr("Even with no wire the chip would need 200 µs (modelled) for attention alone, "
                        "and the host 400 µs (measured) for the rest"));
  EXPECT_THAT(table_text(std::array{&half}), HasSubstr("\n  and the host   measured   400 µs"));
}

TEST_F(Report, ACompletionsTableAndCsvSaySo) {
  const Record whole = record_of("Simulator", tpu_timing(5000, true), Span::kCompletion);
  EXPECT_THAT(table_text(std::array{&whole}), StartsWith("A completion"));
  EXPECT_THAT(table_csv(std::array{&whole}), HasSubstr("\r\nSimulator,completion,modelled,1,600.000,"));
  EXPECT_THAT(table_csv(std::array{&whole}), HasSubstr("\r\nSimulator,completion_host,measured,1,10.000,"));
}

TEST_F(Report, TheBarsShareOneScale) {
  const std::vector<Bar> bars = bars_of(std::array{&cpu, &board, &simulator});
  const auto length = [](const Bar& bar) {
    double sum = 0;
    for (const Bar::Segment& segment : bar.segments) sum += segment.length;
    return sum;
  };
  EXPECT_DOUBLE_EQ(length(bars[0]), 25.0 / 1700);
  EXPECT_DOUBLE_EQ(length(bars[1]), 1);
  EXPECT_DOUBLE_EQ(length(bars[2]), 610.0 / 1700);
  EXPECT_EQ(bars[0].summary(), "host 25.0 µs measured");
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
