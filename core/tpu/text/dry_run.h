// Runs what was assembled, to find what the machine itself never checks. No instruction's timing depends on
// its data, so what one run shows is true of all.
#pragma once

#include "core/tpu/text/assembly.h"

namespace inkling::tpu {

/// A warning for each pair of instructions that use a word in another order than the program's. Throws
/// SourceError for weights that are read but not declared, and at kMaxSourceCycles.
std::vector<Warning> dry_run(const Assembly& assembly);

}  // namespace inkling::tpu
