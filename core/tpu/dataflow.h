#pragma once

namespace inkling {

/// What stays in a systolic array's cell while the rest flows past: its sum, or its weight.
enum class Dataflow { kOutputStationary, kWeightStationary };

}  // namespace inkling
