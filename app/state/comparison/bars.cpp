#include "app/state/comparison/bars.h"

#include <algorithm>

#include "app/state/session/text.h"

namespace inkling {

std::string Bar::summary() const {
  std::string words;
  for (const Segment& segment : segments) {
    words += (words.empty() ? "" : ", ") + std::string(to_string(segment.part)) + " " +
             text::duration(segment.time) + " " + std::string(to_string(basis_of(segment.part)));
  }
  return words;
}

std::vector<Bar> bars_of(Records records) {
  Microseconds longest{};
  for (const Record* record : records) longest = std::max(longest, record->total());
  std::vector<Bar> bars;
  for (const Record* record : records) {
    Bar& bar = bars.emplace_back(Bar{record->name(), {}});
    for (const Part part : kParts) {
      const Microseconds time = record->median(part);
      if (time.count() > 0) bar.segments.push_back({part, time, time / longest, time / record->total()});
    }
  }
  return bars;
}

}  // namespace inkling
