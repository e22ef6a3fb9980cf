#include "tests/fuzz/plain_server.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/error.h"
#include "core/tpu/isa.h"
#include "core/tpu/sieve.h"

namespace inkling::serial {
namespace {

using View = std::span<const std::uint8_t>;

constexpr int kLongestChecksum = 600;

/// The header and the payload, if the frame is whole and its length and CRC are right.
std::optional<Bytes> open_frame(View stuffed) {
  Bytes body;
  while (!stuffed.empty()) {
    const std::size_t code = stuffed.front();
    if (code > stuffed.size()) return std::nullopt;
    body.insert(body.end(), stuffed.begin() + 1, stuffed.begin() + stuffed.front());
    stuffed = stuffed.subspan(code);
    if (code != 255 && !stuffed.empty()) body.push_back(0);
  }
  const int payload = static_cast<int>(body.size()) - kRequestHeaderBytes - kCrcBytes;
  if (payload < 0 || payload > kMaxRequestPayload) return std::nullopt;
  const std::uint32_t crc = read_number(View(body).last(kCrcBytes));
  body.resize(body.size() - kCrcBytes);
  if (crc != crc32(body) || (body[4] | body[5] << 8) != payload) return std::nullopt;
  return body;
}

int field(View payload, int at, int size) { return static_cast<int>(read_number(payload.subspan(at, size))); }

bool makes_sense(Command command, View payload) {
  const int size = static_cast<int>(payload.size());
  switch (command) {
    case Command::kHello:
    case Command::kOpen:
    case Command::kMarkTested:
      return size == 0;
    case Command::kSetRate:
      return size == 1 && payload[0] >= 1 && payload[0] <= 12;
    case Command::kWrite:
      return size >= 4 && size % 2 == 0;
    case Command::kChecksum:
      return size == 8;
    case Command::kRun:
      return size >= 4 && size % 2 == 0 && field(payload, 2, 2) <= 2048;
    case Command::kBriefRun:
      return size >= 10 && field(payload, 2, 2) <= 2048 && field(payload, 6, 2) <= field(payload, 2, 2);
  }
  return false;
}

void store(ToyTpu& tpu, std::uint32_t address, View data) {
  for (std::size_t at = 0; at < data.size(); at += 2) tpu.at(address++) = read_number(data.subspan(at, 2));
}

Bytes fetch(ToyTpu& tpu, std::uint32_t address, int size) {
  Bytes data;
  while (std::ssize(data) < size) append_number(data, tpu.at(address++), 2);
  data.resize(size);
  return data;
}

Bytes unpacked(View packed) {
  Bytes data;
  for (auto next = packed.begin(); next != packed.end();) {
    const int mask = *next++;
    for (int bit = 0; bit < 8; ++bit)
      data.push_back((mask >> bit & 1) != 0 && next != packed.end() ? *next++ : 0);
  }
  return data;
}

Bytes run(ToyTpu& tpu, bool brief, View payload) {
  const int entry = field(payload, 0, 2) % tpu::kProgramWords;
  store(tpu, tpu::kInputAddress,
        brief ? unpacked(payload.subspan(10)) : Bytes(payload.begin() + 4, payload.end()));
  tpu.start(entry);
  Bytes output = fetch(tpu, tpu::kOutputAddress, field(payload, 2, 2));
  if (brief) {
    tpu::sift(output,
              {field(payload, 4, 2), static_cast<std::int8_t>(payload[8]), field(payload, 6, 2), payload[9]});
  }

  Bytes result;
  append_number(result, ToyTpu::cycles(entry), 4);
  append_number(result, ToyTpu::saturations(entry), 2);
  std::uint8_t mask = 0;
  for (std::size_t at = 0; at < output.size(); ++at) {
    if (!brief || output[at] != 0x80) {
      result.push_back(output[at]);
      mask |= 1 << at % 8;
    }
    if (brief && (at % 8 == 7 || at + 1 == output.size())) result.push_back(std::exchange(mask, 0));
  }
  return result;
}

}  // namespace

std::optional<Reply> PlainServer::serve(View stuffed) {
  const auto body = open_frame(stuffed);
  if (!body) return std::nullopt;
  const Command command{(*body)[3]};
  const View payload = View(*body).subspan(kRequestHeaderBytes);

  Reply reply{kProtocolVersion, static_cast<Sequence>(field(*body, 1, 2)), Status::kOk, {}};
  if (body->front() != kProtocolVersion) {
    reply.status = Status::kOtherVersion;
  } else if (!makes_sense(command, payload)) {
    reply.status = Status::kBadRequest;
  } else if (command == Command::kHello) {
    append_number(reply.payload, tpu::kMachineVersion, 4);
    std::ranges::copy(std::string_view("\x64\x0c\0\0\0\0\0\0\0\0\0\0\0Board", 18),
                      std::back_inserter(reply.payload));
  } else if (command == Command::kSetRate) {
    mbaud = payload[0];
  } else if (command == Command::kOpen) {
    open = true;
  } else if (!open) {
    reply.status = Status::kNotOpen;
  } else if (command == Command::kWrite) {
    store(tpu, field(payload, 0, 3), payload.subspan(4));
  } else if (command == Command::kChecksum) {
    const int values = field(payload, 4, 3);
    if (values > kLongestChecksum) throw Error("the checksum is too long");
    append_number(reply.payload, crc32(fetch(tpu, field(payload, 0, 3), 2 * values)), 4);
  } else if (command != Command::kMarkTested) {
    reply.payload = run(tpu, command == Command::kBriefRun, payload);
  }
  return reply;
}

}  // namespace inkling::serial
