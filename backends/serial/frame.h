// Requests and replies, and the frames that carry them. docs/protocol.md has the layout.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/tpu/wire/wire.h"

namespace inkling::serial {

using Bytes = std::vector<std::uint8_t>;
using Sequence = std::uint16_t;

/// A host refuses longer frames.
inline constexpr int kMaxReplyPayload = kRunResultBytes + packed_bytes(kMaxOutputBytes, kMaxOutputBytes);

struct Request {
  Command command = Command::kHello;
  Bytes payload;
  int reply_payload = 0;  ///< Its size, if all goes well. A brief run's may be shorter.
};

struct Reply {
  int version = 0;
  Sequence sequence = 0;
  Status status{};
  Bytes payload;

  friend bool operator==(const Reply&, const Reply&) = default;
};

/// Numbers travel lowest byte first.
void append_number(Bytes& bytes, std::uint32_t value, int size);
std::uint32_t read_number(std::span<const std::uint8_t> bytes);

std::uint32_t crc32(std::span<const std::uint8_t> bytes);

/// A header and payload with their CRC, stuffed, between two delimiters.
Bytes seal_request(Bytes body);

Bytes encode_request(const Request& request, Sequence sequence);

/// Finds the replies in a stream of bytes. Whatever it is fed, it holds one frame's worth at most.
class ReplyReader {
 public:
  /// One entry for each frame that these bytes complete, which is empty if the frame was damaged.
  std::vector<std::optional<Reply>> feed(std::span<const std::uint8_t> bytes);

 private:
  Bytes stuffed_;
};

}  // namespace inkling::serial
