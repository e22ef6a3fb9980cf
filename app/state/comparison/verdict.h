#pragma once

#include "app/state/comparison/report.h"

namespace inkling {

/// Who wins and why, in a few sentences. Empty unless a TPU has run a pass.
std::string verdict(Records records);

}  // namespace inkling
