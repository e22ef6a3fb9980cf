// What `simulate` prints of an estimate. docs/estimate.md lists the JSON's keys.
#pragma once

#include "app/state/what_if/scenario.h"
#include "app/state/what_if/subject.h"

namespace inkling::cli {

struct EstimateRequest {
  std::string preset;
  what_if::Scenario scenario;
  what_if::Subject subject;
  const estimate::Setting* swept = nullptr;
};

/// These throw Error, before they print anything.
void print_json(const EstimateRequest& request);
void print_text(const EstimateRequest& request);

}  // namespace inkling::cli
