#include "backends/serial/frame.h"

#include <zlib.h>

#include <algorithm>

namespace inkling::serial {
namespace {

constexpr std::uint8_t kDelimiter = 0;
constexpr std::uint8_t kFullBlock = 255;  // The code of 254 bytes that no zero follows.
constexpr std::size_t kLongestStuffed = reply_bytes(kMaxReplyPayload) - 2;

/// A reply's codes follow their blocks, so it is read from its end.
std::optional<Bytes> unstuff_reply(std::span<const std::uint8_t> stuffed) {
  Bytes body;
  body.reserve(stuffed.size());
  for (auto code = stuffed.rbegin(); code != stuffed.rend(); code += *code) {
    if (*code > stuffed.rend() - code) return std::nullopt;
    if (code != stuffed.rbegin() && *code != kFullBlock) body.push_back(0);
    body.insert(body.end(), code + 1, code + *code);
  }
  std::ranges::reverse(body);
  return body;
}

std::optional<Reply> decode_reply(std::span<const std::uint8_t> stuffed) {
  if (stuffed.size() > kLongestStuffed) return std::nullopt;
  const auto body = unstuff_reply(stuffed);
  if (!body || body->size() < kReplyHeaderBytes + kCrcBytes) return std::nullopt;

  const auto checked = std::span(*body).first(body->size() - kCrcBytes);
  if (crc32(checked) != read_number(std::span(*body).last(kCrcBytes))) return std::nullopt;
  return Reply{.version = checked[0],
               .sequence = static_cast<Sequence>(read_number(checked.subspan(1, 2))),
               .status = Status{checked[3]},
               .payload = Bytes(checked.begin() + kReplyHeaderBytes, checked.end())};
}

}  // namespace

void append_number(Bytes& bytes, std::uint32_t value, int size) {
  for (int i = 0; i < size; ++i) bytes.push_back(static_cast<std::uint8_t>(value >> 8 * i));
}

std::uint32_t read_number(std::span<const std::uint8_t> bytes) {
  std::uint32_t value = 0;
  for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) value = value << 8 | *byte;
  return value;
}

std::uint32_t crc32(std::span<const std::uint8_t> bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size()));
}

Bytes seal_request(Bytes body) {
  append_number(body, crc32(body), kCrcBytes);

  Bytes frame{kDelimiter, 1};
  std::size_t code = 1;  // Where the open block's code is. It counts itself and the bytes after it.
  for (const std::uint8_t byte : body) {
    if (byte != 0) {
      frame.push_back(byte);
      if (++frame[code] != kFullBlock) continue;
    }
    code = frame.size();
    frame.push_back(1);
  }
  frame.push_back(kDelimiter);
  return frame;
}

Bytes encode_request(const Request& request, Sequence sequence) {
  Bytes body;
  append_number(body, kProtocolVersion, 1);
  append_number(body, sequence, 2);
  append_number(body, static_cast<std::uint8_t>(request.command), 1);
  append_number(body, request.payload.size(), 2);
  body.insert(body.end(), request.payload.begin(), request.payload.end());
  return seal_request(std::move(body));
}

std::vector<std::optional<Reply>> ReplyReader::feed(std::span<const std::uint8_t> bytes) {
  std::vector<std::optional<Reply>> frames;
  for (const std::uint8_t byte : bytes) {
    if (byte != kDelimiter) {
      if (stuffed_.size() <= kLongestStuffed) stuffed_.push_back(byte);
    } else if (!stuffed_.empty()) {
      frames.push_back(decode_reply(stuffed_));
      stuffed_.clear();
    }
  }
  return frames;
}

}  // namespace inkling::serial
