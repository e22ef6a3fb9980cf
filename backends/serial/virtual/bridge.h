// The UART of the board's USB bridge, a clock of the chip at a time. It knows only levels and its own baud
// rate, so if the chip has another rate, the bytes come out as garbled as they would on a wire.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <utility>

#include "backends/serial/frame.h"
#include "core/tpu/wire/wire.h"

namespace inkling::serial {

class Bridge {
 public:
  /// No host can answer a byte sooner than this, so bytes that find the line idle wait that long.
  static constexpr Cycles kTurnaround = std::chrono::microseconds{2};

  /// For what is received from now on, and what is given to send() from now on.
  void set_baud(int baud) { baud_ = baud; }

  void send(std::span<const std::uint8_t> bytes);

  /// Takes the level of the chip's transmit pin, and returns that of its receive pin.
  bool clock(bool from_chip) {
    receive(from_chip);
    return transmit();
  }

  Bytes take_received() { return std::exchange(received_, {}); }
  std::size_t waiting() const { return queue_.size(); }
  bool idle() const { return queue_.empty() && sending_.bits_left == 0 && receiving_.bits_left == 0; }

 private:
  /// A byte on its way, in either direction. Each clock adds the baud rate to the phase.
  struct Shifter {
    unsigned bits = 0;
    int bits_left = 0;
    int baud = 0;
    std::int64_t phase = 0;

    /// True if this clock ends a bit's time.
    bool advance();
  };

  bool transmit();
  void receive(bool level);

  int baud_ = kBaudRates.front();
  std::deque<Shifter> queue_;
  Cycles delay_{};
  Shifter sending_;
  Shifter receiving_;
  bool last_level_ = true;
  Bytes received_;
};

}  // namespace inkling::serial
