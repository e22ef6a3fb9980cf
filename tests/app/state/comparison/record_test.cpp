#include "app/state/comparison/record.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/random.h"
#include "tests/app/state/comparison/timings.h"

namespace inkling {
namespace {

TEST(Histogram, PercentilesAreWithinItsBoundOfTheSortedTimes) {
  Random random(1);
  for (const int count : {1, 2, 7, 100, 20'000}) {
    Histogram histogram;
    std::vector<double> times(count);
    for (double& time : times) histogram.add(Microseconds{time = std::exp(random.uniform(0, 14))});
    std::ranges::sort(times);
    for (const int percent : {1, 50, 95, 99, 100}) {
      const double exact = times[(count * percent + 99) / 100 - 1];
      EXPECT_NEAR(histogram.percentile(percent).count() / exact, 1, 0.004) << count << " " << percent;
    }
  }
}

TEST(Histogram, ARepeatedTimeComesBackExactly) {
  Histogram histogram;
  EXPECT_EQ(histogram.percentile(50).count(), 0);
  for (const double time : {0.0, 575.25, 575.25, 575.25, 1e30}) histogram.add(Microseconds{time});
  EXPECT_EQ(histogram.percentile(1).count(), 0);
  EXPECT_EQ(histogram.percentile(50).count(), 575.25);
  EXPECT_EQ(histogram.percentile(100).count(), 1e30);
}

TEST(Record, ASimulatedChipCountsByItsModelledTime) {
  const Record record = record_of("Simulator", tpu_timing(40'000, true));
  EXPECT_EQ(record.basis(), Basis::kModelled);
  EXPECT_EQ(record.latency().percentile(50).count(), 600);
  EXPECT_EQ(record.wall().percentile(50).count(), 40'000);
  EXPECT_EQ(record.median(Part::kRemainder).count(), 0);
}

TEST(Record, ARealBoardsPartsAddUpToTheClock) {
  const Record record = record_of("FPGA", tpu_timing(1700, false));
  EXPECT_EQ(record.basis(), Basis::kMeasured);
  EXPECT_EQ(record.median(Part::kRemainder).count(), 1090);
  EXPECT_EQ(record.total().count(), 1700);
  EXPECT_EQ(time_of(Part::kRemainder, tpu_timing(500, false)).count(), 0);
}

TEST(Record, KeepsTheNewestPassesAndCountsThemAll) {
  Record record;
  for (int n = 1; n <= 5000; ++n) record.add(n, cpu_timing(n));
  EXPECT_EQ(record.count(), 5000);
  EXPECT_EQ(record.passes().size(), Record::kKeptPasses);
  EXPECT_EQ(record.passes().front().snapshot, 4001);
  EXPECT_NEAR(record.latency().percentile(50).count(), 2500, 10);
}

}  // namespace
}  // namespace inkling
