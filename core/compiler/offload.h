#pragma once

namespace inkling {

/// How much of the network the TPU runs.
enum class Offload { kModel, kAttention };

}  // namespace inkling
