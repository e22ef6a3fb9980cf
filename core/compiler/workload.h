// The network's operations as the estimate takes them: matrix products, and the vector work between them.
#pragma once

#include "core/model/activations.h"
#include "core/model/network.h"
#include "core/tpu/estimate/workload.h"

namespace inkling::estimate {

/// A whole pass. Its operands are zero where the query and the activations of a float pass on it are.
Workload pass_workload(const Model& model, PassKind pass, const Query& query, const Activations& activations);

/// One layer's attention block, from the queries to the projection.
Workload attention_workload(const Model& model, int layer);

}  // namespace inkling::estimate
