// How large each of the network's results can become, for any ink, any pen and any hint.
//
// The bounds are proved from the weights, not sampled from drawings. So formats that hold them never
// saturate, and compiling needs no data. They cost a few bits more than sampled ones would.
#pragma once

#include <span>
#include <vector>

#include "core/model/network.h"

namespace inkling::tpu {

/// For each operation, a magnitude that no element of its result passes.
std::vector<double> bound_results(const Model& model, std::span<const Operation> operations);

}  // namespace inkling::tpu
