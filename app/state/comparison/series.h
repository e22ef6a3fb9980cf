// One backend's part in a comparison.
#pragma once

#include "app/state/comparison/record.h"
#include "app/state/session/backend_worker.h"

namespace inkling {

struct Series {
  std::string id;
  int place = 0;  ///< In the registry. It gives a marker and a colour.
  QString name;
  std::array<Record, kSpans.size()> records;
  /// Why it has no times or no new ones. Empty while it works, or takes no part.
  QString trouble;
  std::shared_ptr<BackendWorker> worker;  ///< While it takes part.
  bool has_worked = false;

  Record& record(Span span) { return records[static_cast<int>(span)]; }
  const Record& record(Span span) const { return records[static_cast<int>(span)]; }
};

}  // namespace inkling
