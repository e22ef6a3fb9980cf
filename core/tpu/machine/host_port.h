// How the host puts a program's input into the activations, and takes its output.
#pragma once

#include <span>

#include "core/tpu/image.h"
#include "core/tpu/machine/memory.h"

namespace inkling::tpu {

void write_input(Memory& memory, std::span<const std::uint8_t> input);

/// With `bytes`, the host sees only each value's low byte.
Bytes read_output(const Memory& memory, int size, bool bytes);

}  // namespace inkling::tpu
