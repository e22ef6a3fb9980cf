// The chip's doings, in words.
#pragma once

#include "app/state/inspection/scene.h"
#include "core/tpu/recording.h"

namespace inkling::inspection {

/// What the array does in the machine's cycle or else waits for, and what the vector unit does.
std::string array_doing(const tpu::Recording& recording, const tpu::Machine& machine);
std::string vector_doing(const tpu::Recording& recording, const tpu::Machine& machine);

/// What a sum is a part of, and how its numbers are scaled.
std::string sum_preface(const tpu::TracedInstruction& matmul, int tile, Notation notation);
/// How it becomes a value in memory. The machine is in the cycle that writes it.
std::string sum_outcome(const tpu::TracedInstruction& matmul, const tpu::Machine& machine, int row,
                        Notation notation);

}  // namespace inkling::inspection
