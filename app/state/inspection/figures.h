// An estimate in words, for the inspector and for `inkling-cli simulate`.
#pragma once

#include <string>
#include <vector>

#include "core/tpu/estimate/estimate.h"

namespace inkling {

struct Figure {
  std::string name;
  std::string value;
};

/// The same names for every design.
std::vector<Figure> figures(const estimate::Design& design, const estimate::Estimate& estimate);

/// Such as "8 × 8 output-stationary at 100 MHz, ...".
std::string describe(const estimate::Design& design);

}  // namespace inkling
