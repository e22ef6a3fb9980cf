#include "backends/serial/packing.h"

#include "core/tpu/sieve.h"

namespace inkling::serial {

Bytes pack_input(std::span<const std::uint8_t> input) {
  Bytes packed;
  std::size_t mask = 0;  // Where the open group's is.
  for (std::size_t at = 0; at < input.size(); ++at) {
    if (at % kGroupBytes == 0) {
      mask = packed.size();
      packed.push_back(0);
    }
    if (input[at] == 0) continue;
    packed[mask] |= 1U << at % kGroupBytes;
    packed.push_back(input[at]);
  }
  return packed;
}

std::optional<Bytes> unpack_output(std::span<const std::uint8_t> packed, int size) {
  Bytes output(size, static_cast<std::uint8_t>(tpu::kLeftOut));
  auto next = packed.rbegin();
  unsigned mask = 0;
  for (int at = size - 1; at >= 0; --at) {
    if (at == size - 1 || at % kGroupBytes == kGroupBytes - 1) {
      if (next == packed.rend()) return std::nullopt;
      mask = *next++;
    }
    if ((mask >> at % kGroupBytes & 1) == 0) continue;
    if (next == packed.rend()) return std::nullopt;
    output[at] = *next++;
  }
  if (next != packed.rend()) return std::nullopt;
  return output;
}

}  // namespace inkling::serial
