// Percentiles of any number of times, in a fixed amount of memory.
#pragma once

#include <cstdint>
#include <vector>

#include "backends/backend.h"

namespace inkling {

/// Each doubling from 1/16 us to half an hour has 128 buckets, so a percentile is within 0.4%.
class Histogram {
 public:
  void add(Microseconds time);

  std::int64_t count() const { return count_; }
  /// The least time that `percent` of the times do not exceed. Zero if there are none.
  Microseconds percentile(int percent) const;

 private:
  static constexpr int kFirstExponent = -4;
  static constexpr int kOctaves = 35;
  static constexpr int kSteps = 128;

  struct Bucket {
    std::int64_t count = 0;
    double last = 0;  ///< Stands for the bucket if it is the only time there, as a modelled one is.
    bool mixed = false;
  };

  std::vector<Bucket> buckets_;  ///< Empty until the first time comes.
  std::int64_t count_ = 0;
};

}  // namespace inkling
