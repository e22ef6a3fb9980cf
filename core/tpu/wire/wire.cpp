#include "core/tpu/wire/wire.h"

#include <algorithm>

namespace inkling::serial {
namespace {

// The link's own work, in clocks. The tests compare the model with the clocks counted at the RTL's pins.
constexpr int kClocksPerQueuedByte = 2;
constexpr int kBytesCopiedPerClock = 2;
constexpr int kHandOverClocks = 12;  // Before a run, and again after it.

/// The output buffer is free while a reply still has this much to send: its last byte, CRC, code and
/// delimiter.
constexpr int kTailBytes = 1 + kCrcBytes + 2;

/// The writes that carry an input which is too long for the run's own request.
std::int64_t write_bytes(int data) {
  const int rest = data % kMaxWriteBytes;
  return std::int64_t{data / kMaxWriteBytes} * request_bytes(kMaxRequestPayload) +
         (rest > 0 ? request_bytes(kWriteFieldBytes + rest) : 0);
}

/// Requests follow each other with no gap. A run starts when its request has come and the output of the one
/// before is in the buffer, and that must wait until the reply before that has left the buffer.
void add_exchange(std::span<const Transfer> runs, bool inputs_ahead, int baud, double megahertz,
                  WireTime& waits) {
  const auto clocks = [&](std::int64_t count) {
    return Microseconds{static_cast<double>(count) / megahertz};
  };
  Microseconds arrived{};
  Microseconds tpu_free{};
  Microseconds sent{};
  for (const auto& [input_bytes, cycles, output_bytes, brief] : runs) {
    const int input = brief ? packed_bytes(input_bytes, brief->input) : input_bytes;
    const int output = brief ? packed_bytes(output_bytes, brief->output) : output_bytes;
    const int payload = (brief ? kBriefRunFieldBytes : kRunFieldBytes) + (inputs_ahead ? 0 : input);
    const int zeros =
        brief && !inputs_ahead ? input_bytes - brief->input : 0;  // Each takes a clock to restore.
    arrived += wire_time((inputs_ahead ? write_bytes(input_bytes) : 0) + request_bytes(payload), baud);

    const Microseconds start =
        std::max(arrived, tpu_free) +
        clocks(kClocksPerQueuedByte * (kRequestHeaderBytes + payload) + zeros + kHandOverClocks);
    const Microseconds end = start + clocks(cycles);
    waits.out += start - tpu_free;
    tpu_free = std::max(end, sent - wire_time(kTailBytes, baud)) +
               clocks(output_bytes / kBytesCopiedPerClock + kHandOverClocks);
    waits.back += tpu_free - end;
    sent = std::max(tpu_free, sent) + wire_time(reply_bytes(kRunResultBytes + output), baud);
  }
  waits.back += sent - tpu_free;
}

}  // namespace

WireTime exposed_wire_time(std::span<const Transfer> runs, int baud, double megahertz) {
  WireTime waits;
  while (!runs.empty()) {
    const int at_once = runs_at_once(runs.front().input_bytes, runs.front().brief.has_value());
    const std::size_t count = std::clamp<std::size_t>(at_once, 1, runs.size());
    add_exchange(runs.first(count), at_once == 0, baud, megahertz, waits);
    runs = runs.subspan(count);
  }
  return waits;
}

}  // namespace inkling::serial
