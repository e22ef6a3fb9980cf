// What docs/protocol.md says of the chip, written the plain way, with no clocks and no queue.
#pragma once

#include <array>
#include <optional>

#include "backends/serial/frame.h"

namespace inkling::serial {

/// Stands in for the TPU. Its addresses repeat, so that a run's input is also its output.
struct ToyTpu {
  std::array<std::uint16_t, 2048> memory{};

  std::uint16_t& at(std::uint32_t address) { return memory[address % memory.size()]; }

  /// It changes the output at once, as a run does while the last reply is still on its way.
  void start(int entry) {
    for (int n = 0; n < 16; ++n) memory[n] += entry;
  }
  static int cycles(int entry) { return entry * 0x7fff; }
  static int saturations(int entry) { return entry * 0x7f; }
};

struct PlainServer {
  /// The reply to what stood between two zeros, or nothing if that is damaged. Throws Error for a request
  /// that would take too long to be worth a fuzzer's time.
  std::optional<Reply> serve(std::span<const std::uint8_t> stuffed);

  ToyTpu tpu;
  bool open = false;
  int mbaud = kBaseMbaud;
};

}  // namespace inkling::serial
