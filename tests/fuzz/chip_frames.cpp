#include "tests/fuzz/chip_frames.h"

#include <algorithm>
#include <deque>
#include <stdexcept>
#include <utility>

#include "Vserver.h"
#include "core/error.h"
#include "core/tpu/machine/timing.h"
#include "tests/fuzz/plain_server.h"

namespace inkling::serial {
namespace {

enum class Piece { kRaw, kSealed, kRequest, kBreak };
constexpr int kLengthBits = 6;
constexpr int kLongPiece = (1 << kLengthBits) - 1;  // The body's first byte is then half its length.

constexpr int kClocksPerByte = 3;
constexpr int kSettlingClocks = 8;
constexpr int kHangClocks = 200'000;
constexpr std::size_t kMostReplyBytes = 2600;  // For one input, so that each stays quick.

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

/// One for all inputs, as it is slow to make. Each begins with a reset.
Vserver& rtl() {
  struct Context : VerilatedContext {
    Context() { threads(1); }
  };
  static Context context;
  static Vserver pins(&context);
  return pins;
}

class Bench {
 public:
  explicit Bench(int pace) : pace_(pace) {
    pins_.rst_i = 1;
    clear();
    pins_.rst_i = 0;
    clock();
  }

  void send(std::span<const std::uint8_t> bytes) {
    for (const std::uint8_t byte : bytes) {
      if (++unanswered_ > kQueueBytes) settle();  // A host may not overfill the queue.
      if (byte != 0) {
        frame_.push_back(byte);
      } else if (!frame_.empty()) {
        expect(plain_.serve(std::exchange(frame_, {})));
      }
      pins_.rx_data_i = byte;
      for (int n = 0; n < kClocksPerByte; ++n) {
        pins_.rx_valid_i = n == 0;
        clock();
      }
    }
  }

  /// Nobody can say how much of the work in hand was done, so both start again from what the RTL holds.
  void send_break(int delay) {
    for (int n = 0; n < delay; ++n) clock();
    clear();
    reader_ = {};
    frame_.clear();
    expected_.clear();
    damage_due_ = false;
    plain_ = {.tpu = tpu_};
    send(encode_request({Command::kOpen, {}}, 0));
  }

  void settle() {
    for (int clocks = 0, quiet = 0; quiet < kSettlingClocks; ++clocks) {
      require(clocks < kHangClocks, "the chip hangs");
      clock();
      quiet = pins_.busy_o != 0 ? 0 : quiet + 1;
    }
    require(expected_.empty(), "a request has no reply");
    require(!damage_due_, "a damaged frame is not reported");
    require(tpu_.memory == plain_.tpu.memory, "the memory is wrong");
    require(pins_.mbaud_o == plain_.mbaud, "the rate is wrong");
    unanswered_ = static_cast<int>(frame_.size()) + 1;
  }

 private:
  void expect(std::optional<Reply> reply) {
    if (!reply) {
      damage_due_ = damage_sent_ = true;
      return;
    }
    reply_bytes_ += reply->payload.size();
    if (reply_bytes_ > kMostReplyBytes) throw Error("the replies are too long");
    expected_.push_back(std::move(*reply));
  }

  void receive(std::uint8_t byte) {
    for (const auto& reply : reader_.feed({&byte, 1})) {
      if (reply == Reply{kProtocolVersion, 0, Status::kDamaged, {}}) {
        require(damage_sent_, "a whole frame is reported as damaged");
        damage_due_ = false;
        continue;
      }
      require(!expected_.empty() && reply == expected_.front(), "a reply is wrong");
      expected_.pop_front();
    }
  }

  void clear() {
    pins_.clear_i = 1;
    pins_.rx_valid_i = 0;
    for (int n = 0; n < 2; ++n) clock();
    pins_.clear_i = 0;
  }

  void clock() {
    pins_.tx_ready_i = ++clocks_ % pace_ == 0;
    pins_.running_i = running_for_ > 0;
    pins_.read_data_i = std::exchange(reads_[clocks_ % reads_.size()], tpu_.at(pins_.address_o));
    running_for_ = pins_.stop_o != 0 ? 0 : std::max(running_for_ - 1, 0);
    if (pins_.rst_i == 0) serve_pins();
    for (const bool level : {false, true}) {
      pins_.clk_i = level;
      pins_.eval();
    }
  }

  /// Does what the RTL's outputs ask for in this clock.
  void serve_pins() {
    if (pins_.tx_valid_o != 0 && pins_.tx_ready_i != 0) receive(pins_.tx_data_o);
    if (pins_.write_o != 0) {
      require(pins_.running_i == 0, "the TPU is written to while it runs");
      tpu_.at(pins_.address_o) = pins_.write_data_o;
    }
    if (pins_.start_o != 0) {
      tpu_.start(pins_.entry_o);
      running_for_ = 1 + pins_.entry_o % 64;
      pins_.cycles_i = ToyTpu::cycles(pins_.entry_o);
      pins_.saturations_i = ToyTpu::saturations(pins_.entry_o);
    }
  }

  Vserver& pins_ = rtl();
  unsigned pace_;
  unsigned clocks_ = 0;

  ToyTpu tpu_;
  std::array<std::uint16_t, tpu::kHostLatency> reads_{};
  int running_for_ = 0;

  PlainServer plain_;
  Bytes frame_;  // What has been sent since the last zero.
  int unanswered_ = 0;
  std::deque<Reply> expected_;
  std::size_t reply_bytes_ = 0;
  bool damage_sent_ = false;
  bool damage_due_ = false;
  ReplyReader reader_;
};

}  // namespace

void feed_chip(std::string_view input) {
  const auto take = [&](std::size_t count) {
    const std::string_view taken = input.substr(0, count);
    input.remove_prefix(taken.size());
    return Bytes(taken.begin(), taken.end());
  };
  const auto take_number = [&] { return static_cast<int>(read_number(take(1))); };

  Bench bench(1 + take_number() % 8);
  for (Sequence sequence = 1; !input.empty(); ++sequence) {
    const int control = take_number();
    const int length = control & kLongPiece;
    const Bytes body = take(length == kLongPiece ? 2 * take_number() : length);
    const Piece piece{control >> kLengthBits};
    if (piece == Piece::kRaw) bench.send(body);
    if (piece == Piece::kSealed) bench.send(seal_request(body));
    if (piece == Piece::kBreak) bench.send_break(static_cast<int>(body.size()));
    if (piece == Piece::kRequest && !body.empty()) {
      bench.send(encode_request({Command{body.front()}, Bytes(body.begin() + 1, body.end())}, sequence));
    }
  }
  bench.send(encode_request({Command::kHello, {}}, 0));
  bench.settle();
}

std::vector<std::string> chip_seeds() {
  const auto piece = [](Piece kind, const Bytes& body) {
    return static_cast<char>(static_cast<int>(kind) << kLengthBits | body.size()) +
           std::string(body.begin(), body.end());
  };
  const auto request = [&](Command command, Bytes payload) {
    payload.insert(payload.begin(), static_cast<std::uint8_t>(command));
    return piece(Piece::kRequest, payload);
  };
  const std::string opened = '\1' + request(Command::kOpen, {});
  const std::string brief =
      request(Command::kBriefRun, {3, 0, 21, 0, 6, 0, 9, 0, 2, 3, 0x0a, 0x11, 0xf2, 0xff, 1, 2});
  return {'\0' + piece(Piece::kSealed, {kProtocolVersion, 1, 0, 7, 0, 0}) + piece(Piece::kRaw, {'x', 'y'}),
          opened + request(Command::kWrite, {0, 0, 2, 0, 1, 2}) +
              request(Command::kChecksum, {0, 0, 2, 0, 9, 0, 0, 0}),
          opened + request(Command::kRun, {255, 1, 5, 0, 7, 7}) + request(Command::kSetRate, {6}),
          opened + brief + brief + piece(Piece::kBreak, Bytes(9)) + brief};
}

}  // namespace inkling::serial
