#include "backends/serial/link.h"

#include <algorithm>
#include <random>
#include <string>

namespace inkling::serial {
namespace {

using namespace std::chrono_literals;

/// Covers the bridge's latency timer (16 ms at worst by default), a runaway program (10 ms) and the
/// scheduler.
constexpr Microseconds kPatience = 100ms;
/// The virtual board runs this many times slower than a real one when its computer is busy.
constexpr int kVirtualSlowdown = 400;
constexpr Microseconds kVirtualPatience = 2s;

/// The link gives up after this long without a whole frame, or after this many tries at one exchange.
constexpr Microseconds kSilence = 2500ms;
constexpr int kMaxAttempts = 30;
/// However slow a board may be, it has stopped if it sends not one byte for this long.
constexpr Microseconds kStopped = 4s;

Request hello() {
  return {.command = Command::kHello, .payload = {}, .reply_payload = kIdentityFieldBytes + kNameBytes};
}

Identity read_identity(std::span<const std::uint8_t> payload) {
  Identity identity{.machine = read_number(payload.first(4)),
                    .megahertz = payload[4],
                    .top_baud = payload[5] * kBaudPerMbaud,
                    .name = {}};
  // That leaves out the padding, and anything that a terminal would obey.
  std::ranges::copy_if(payload.last(kNameBytes), std::back_inserter(identity.name),
                       [](std::uint8_t letter) { return letter >= ' ' && letter <= '~'; });
  return identity;
}

Error no_reply(const Port& port) {
  return Error("No reply on " + port.name() + ": check that the board is switched on, and " + kFlashRemedy);
}

}  // namespace

Link::Link(Port& port, int top_baud)
    // A reply that is still on its way to an earlier host must not pass for ours.
    : port_(port), rate_(top_baud), next_sequence_(static_cast<Sequence>(std::random_device{}())) {
  identity_ = greet();
  rate_ = RateControl(std::min(top_baud, identity_.top_baud));
}

void Link::limit_rate(int top_baud) {
  rate_ = RateControl(std::min(top_baud, identity_.top_baud));
  exchange(hello());
}

Microseconds Link::round_trip() {
  const Microseconds start = port_.now();
  exchange(hello());
  return port_.now() - start;
}

Identity Link::greet() {
  use_base_rate();
  last_byte_ = port_.now();
  // Every try has the same number, so that a slow board's answer to any of them will do.
  const Sequence sequence = next_sequence_++;
  for (const auto end = port_.now() + kSilence; port_.now() < end;) {
    port_.write(encode_request(hello(), sequence));
    const auto reply = await(sequence, port_.now() + 2 * kPatience, OnDamage::kSkip);
    if (!reply) continue;
    check(*reply, hello());
    if (Identity identity = read_identity(reply->payload); identity.megahertz > 0) return identity;
  }
  if (heard_bytes_) {
    throw Error("The device on " + port_.name() +
                " answers, but not as an Inkling board: choose another port, or " + kFlashRemedy);
  }
  throw no_reply(port_);
}

std::vector<Bytes> Link::exchange(std::span<const Request> requests) {
  last_frame_ = last_byte_ = port_.now();
  for (int attempts = 0; attempts < kMaxAttempts; ++attempts) {
    if (port_.now() - last_frame_ > kSilence) throw no_reply(port_);
    if (!(in_step_ && baud_ == rate_.baud()) && !negotiate()) continue;

    in_step_ = false;
    if (auto replies = attempt(requests, OnDamage::kFail)) {
      in_step_ = true;
      rate_.succeeded();
      return std::move(*replies);
    }
    rate_.failed();
    ++failures_;
  }
  throw Error("Frames to and from " + port_.name() +
              " keep arriving damaged: try another USB cable or socket");
}

/// The board hears the base rate whatever its own is, and answers in order. So once this request is answered,
/// nothing earlier is left on the way.
bool Link::negotiate() {
  in_step_ = false;
  use_base_rate();
  const Request set_rate{Command::kSetRate, {static_cast<std::uint8_t>(rate_.baud() / kBaudPerMbaud)}};
  if (!attempt({&set_rate, 1}, OnDamage::kSkip)) return false;
  if (!port_.set_baud(rate_.baud())) {
    rate_.refused();
    return false;
  }
  baud_ = rate_.baud();
  return true;
}

std::optional<std::vector<Bytes>> Link::attempt(std::span<const Request> requests, OnDamage on_damage) {
  Sequence awaited = next_sequence_;
  Bytes frames;
  for (const Request& request : requests) {
    std::ranges::copy(encode_request(request, next_sequence_++), std::back_inserter(frames));
  }
  port_.write(frames);

  std::vector<Bytes> payloads;
  for (const Request& request : requests) {
    const int bytes =
        request_bytes(static_cast<int>(request.payload.size())) + reply_bytes(request.reply_payload);
    auto reply = await(awaited++, port_.now() + patience(bytes), on_damage);
    if (!reply) return std::nullopt;
    check(*reply, request);
    payloads.push_back(std::move(reply->payload));
  }
  return payloads;
}

std::optional<Reply> Link::await(Sequence sequence, Microseconds deadline, OnDamage on_damage) {
  while (true) {
    while (!frames_.empty()) {
      auto frame = std::move(frames_.front());
      frames_.pop_front();
      if (frame) last_frame_ = port_.now();
      if (frame && frame->status != Status::kDamaged && frame->sequence == sequence) return frame;
      if (on_damage == OnDamage::kFail) return std::nullopt;
    }
    if (port_.now() >= deadline) return std::nullopt;
    const Bytes bytes = port_.read(std::min(deadline, last_byte_ + kStopped));
    if (!bytes.empty()) {
      heard_bytes_ = true;
      last_byte_ = port_.now();
    } else if (port_.now() >= last_byte_ + kStopped) {
      throw no_reply(port_);
    }
    std::ranges::move(reader_.feed(bytes), std::back_inserter(frames_));
  }
}

void Link::check(const Reply& reply, const Request& request) const {
  const auto board = [this] { return "The board on " + port_.name(); };
  if (reply.version != kProtocolVersion) {
    throw Error(board() + " has firmware with protocol version " + std::to_string(reply.version) +
                ", and this program needs version " + std::to_string(kProtocolVersion) + ": " + kFlashRemedy);
  }
  if (reply.status == Status::kNotOpen) throw BoardWasReset(board() + " was reset");
  if (reply.status == Status::kRunaway) {
    throw Runaway(board() + " stopped a program that had not halted after " + std::to_string(kMaxRunCycles) +
                  " cycles");
  }
  const int size = static_cast<int>(reply.payload.size());
  const int shortest = request.command == Command::kBriefRun ? kRunResultBytes : request.reply_payload;
  if (reply.status != Status::kOk || size < shortest || size > request.reply_payload) {
    throw Error(board() + " did not understand a request: " + kFlashRemedy);
  }
}

void Link::use_base_rate() {
  baud_ = kBaudRates.front();
  if (!port_.set_baud(baud_)) {
    throw Error(port_.name() + " cannot run at 1 Mbaud, so it is not the board's port: choose another");
  }
}

/// How long to wait for a reply, when it and its request come to this many bytes.
Microseconds Link::patience(int bytes) const {
  const Microseconds wire = wire_time(bytes, baud_);
  const bool slow = identity_.is_virtual() && port_.has_wall_clock();
  return slow ? kVirtualPatience + kVirtualSlowdown * wire : kPatience + wire;
}

}  // namespace inkling::serial
