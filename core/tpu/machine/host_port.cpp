#include "core/tpu/machine/host_port.h"

namespace inkling::tpu {

void write_input(Memory& memory, std::span<const std::uint8_t> input) {
  for (int n = 0; n < std::ssize(input) / 2; ++n)
    memory.activation(n / kLanes)[n % kLanes] = value_at(input, n);
  memory.hint = memory.activation(kHintValue / kLanes)[kHintValue % kLanes];
}

Bytes read_output(const Memory& memory, int size, bool bytes) {
  Bytes output;
  output.reserve(size);
  for (int n = 0; std::ssize(output) < size; ++n) {
    const Value value = memory.activation(kOutputWord + n / kLanes)[n % kLanes];
    if (bytes) {
      output.push_back(static_cast<std::uint8_t>(value));
    } else {
      append(output, value);
    }
  }
  return output;
}

}  // namespace inkling::tpu
