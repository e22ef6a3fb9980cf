#pragma once

#include "app/state/comparison/report.h"

namespace inkling {

/// Who wins and why, in a few sentences, from records of one span. Empty unless a chip or two rivals have
/// run.
std::string verdict(Records records);

}  // namespace inkling
