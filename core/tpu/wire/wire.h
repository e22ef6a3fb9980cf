// How many bytes runs put on the serial wire, and how long the chip waits for them. It needs no board.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/tpu/cycles.h"
#include "core/tpu/wire/protocol_constants.h"  // Generated from firmware/rtl/link/protocol_pkg.sv.

namespace inkling::serial {

inline constexpr int kBaudPerMbaud = 1'000'000;

/// The rates that the link uses, slowest first. The FT2232H makes each of them exactly.
inline constexpr std::array kBaudRates{1'000'000, 2'000'000, 3'000'000, 4'000'000, 6'000'000, 12'000'000};
static_assert(kBaudRates.front() == kBaseMbaud * kBaudPerMbaud &&
              kBaudRates.back() == kMaxMbaud * kBaudPerMbaud);

/// A start bit, eight data bits and a stop bit.
inline constexpr int kBitsPerByte = 10;

/// Modelled: bytes sent back to back.
constexpr Microseconds wire_time(std::int64_t bytes, int baud) {
  return Microseconds{1e6 * static_cast<double>(bytes * kBitsPerByte) / baud};
}

/// A frame at its longest: two delimiters, the CRC, and a byte of stuffing for every 254 begun.
constexpr int frame_bytes(int header, int payload) {
  const int body = header + payload + kCrcBytes;
  return body + body / 254 + 3;
}
constexpr int request_bytes(int payload) { return frame_bytes(kRequestHeaderBytes, payload); }
constexpr int reply_bytes(int payload) { return frame_bytes(kReplyHeaderBytes, payload); }

/// The data that one write request carries.
inline constexpr int kMaxWriteBytes = kMaxRequestPayload - kWriteFieldBytes;

/// A brief run's input or output on the wire: a mask for each group, and the bytes that are not left out.
constexpr int packed_bytes(int bytes, int kept) { return (bytes + kGroupBytes - 1) / kGroupBytes + kept; }

/// How many runs a host asks for without waiting: as many as the chip's queue is sure to hold. Zero if the
/// input is too long for a run's request, and goes ahead in writes.
constexpr int runs_at_once(int input_bytes, bool brief) {
  const int payload =
      brief ? kBriefRunFieldBytes + packed_bytes(input_bytes, input_bytes) : kRunFieldBytes + input_bytes;
  return payload > kMaxRequestPayload ? 0 : kQueueBytes / (kRequestHeaderBytes + payload);
}

/// One run, as the link sees it.
struct Transfer {
  /// How many bytes a brief run sends: those of its input that are not zero, and those of its output that
  /// pass the sieve.
  struct Kept {
    int input = 0;
    int output = 0;
  };

  int input_bytes = 0;
  std::int64_t cycles = 0;
  int output_bytes = 0;
  std::optional<Kept> brief{};
};

/// The time in which the TPU is not running: it waits for a request, or for a reply to leave.
struct WireTime {
  Microseconds out{};
  Microseconds back{};
};

/// Modelled, for runs of one program that a host asks for together. With their cycles it makes up the time
/// from the first request's first bit to the last reply's last.
WireTime exposed_wire_time(std::span<const Transfer> runs, int baud, double megahertz);

}  // namespace inkling::serial
