#include "app/state/comparison/histogram.h"

#include <algorithm>
#include <cmath>

namespace inkling {

void Histogram::add(Microseconds time) {
  buckets_.resize(kOctaves * kSteps);
  const double place = (std::log2(time.count()) - kFirstExponent) * kSteps;
  Bucket& bucket = buckets_[place > 0 ? static_cast<int>(std::min(place, kOctaves * kSteps - 1.0)) : 0];
  bucket.mixed = bucket.mixed || (bucket.count > 0 && bucket.last != time.count());
  bucket.last = time.count();
  ++bucket.count;
  ++count_;
}

Microseconds Histogram::percentile(int percent) const {
  std::int64_t rank = std::max<std::int64_t>(1, (count_ * percent + 99) / 100);
  for (int index = 0; index < std::ssize(buckets_); ++index) {
    const Bucket& bucket = buckets_[index];
    rank -= bucket.count;
    if (rank > 0) continue;
    return Microseconds{bucket.mixed ? std::exp2((index + 0.5) / kSteps + kFirstExponent) : bucket.last};
  }
  return {};
}

}  // namespace inkling
