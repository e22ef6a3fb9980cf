// Gets requests to a board and its replies back, over a wire that may damage, lose or delay them.
// It knows frames, rates and retries, and nothing of what the board computes.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "backends/serial/frame.h"
#include "backends/serial/port.h"
#include "backends/serial/rate_control.h"
#include "core/error.h"

namespace inkling::serial {

/// What a board says of itself.
struct Identity {
  std::uint32_t machine = 0;  ///< Changes with the TPU's instructions and memories.
  int megahertz = 0;
  int top_baud = 0;
  std::string name = "Board";

  /// The name is given in firmware/boards/virtual_board.sv.
  bool is_virtual() const { return name == "Virtual board"; }
};

/// The board has stopped a program that did not halt. Nothing is wrong with the board.
class Runaway : public Error {
 public:
  using Error::Error;
};

/// The board has been reset since the last open request, so nothing is known of its memory.
class BoardWasReset : public Error {
 public:
  using Error::Error;
};

/// What to do about a board that has the wrong design, or none.
inline constexpr auto kFlashRemedy =
    "build and load this release's firmware with ./run bitstream and ./run flash";

class Link {
 public:
  /// Finds the board, at whatever rate it was left. Throws Error if what answers is not one of ours, or
  /// nothing does.
  Link(Port& port, int top_baud);

  const Identity& identity() const { return identity_; }
  /// The rate of the last exchange.
  int baud() const { return baud_; }

  /// How many tries at an exchange have failed.
  int failures() const { return failures_; }

  /// Measured by the port's clock: a greeting and its reply. Throws as exchange() does.
  Microseconds round_trip();

  /// Moves to the highest rate that this and the board allow. Throws as exchange() does.
  void limit_rate(int top_baud);

  /// Sends the requests back to back, and returns the payloads of their replies. After any fault it sends
  /// them all again. Throws BoardWasReset, Runaway, or Error when the board refuses them or is out of reach.
  std::vector<Bytes> exchange(std::span<const Request> requests);
  Bytes exchange(const Request& request) { return std::move(exchange({&request, 1}).front()); }

 private:
  /// A damaged frame means that an exchange has failed. While making contact, it is only a leftover.
  enum class OnDamage { kFail, kSkip };

  Identity greet();
  bool negotiate();
  std::optional<std::vector<Bytes>> attempt(std::span<const Request> requests, OnDamage on_damage);
  std::optional<Reply> await(Sequence sequence, Microseconds deadline, OnDamage on_damage);
  void check(const Reply& reply, const Request& request) const;
  void use_base_rate();
  Microseconds patience(int bytes) const;

  Port& port_;
  RateControl rate_;
  ReplyReader reader_;
  std::deque<std::optional<Reply>> frames_;
  Identity identity_;
  Sequence next_sequence_;
  int baud_ = 0;
  int failures_ = 0;
  bool in_step_ = false;      // The board is idle and at baud_, and no stale reply is on its way.
  bool heard_bytes_ = false;  // Of any kind.
  // When these last came, or else when the wait began.
  Microseconds last_frame_{};
  Microseconds last_byte_{};
};

}  // namespace inkling::serial
