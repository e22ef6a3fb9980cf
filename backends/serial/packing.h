// A brief run's input and output on the wire: groups of eight bytes, each with a mask of those that are
// there.
#pragma once

#include <optional>
#include <span>

#include "backends/serial/frame.h"

namespace inkling::serial {

/// Leaves out the zeros. Each mask goes before its group.
Bytes pack_input(std::span<const std::uint8_t> input);

/// Each mask comes after its group. Nothing if these bytes are not an output of that size.
std::optional<Bytes> unpack_output(std::span<const std::uint8_t> packed, int size);

}  // namespace inkling::serial
