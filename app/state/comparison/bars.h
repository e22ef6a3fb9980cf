// Where the time goes, as bars on one scale.
#pragma once

#include "app/state/comparison/report.h"

namespace inkling {

struct Bar {
  struct Segment {
    Part part = Part::kHost;
    Microseconds time{};  ///< The part's median.
    double length = 0;    ///< The longest bar's segments add up to 1.
    double share = 0;     ///< Of its own bar.
  };

  std::string name;
  std::vector<Segment> segments;  ///< In order, without the parts that take no time.

  /// Such as "host 2.10 µs measured, chip 195 µs modelled".
  std::string summary() const;
};

std::vector<Bar> bars_of(Records records);

}  // namespace inkling
