// All that the link needs of a serial port, its clock included, so that tests can run it in modelled time.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "backends/serial/frame.h"
#include "core/error.h"

namespace inkling::serial {

/// The port's owner has stopped a wait. Nothing is wrong with the board.
class Cancelled : public Error {
 public:
  using Error::Error;
};

/// No port is there: the board is unplugged, or the path is wrong.
class NoPort : public Error {
 public:
  using Error::Error;
};

/// An open port. Once it has hung up, its calls throw Error.
class Port {
 public:
  virtual ~Port() = default;

  /// For the user, such as "/dev/ttyUSB1".
  virtual std::string name() const = 0;
  /// What the user could do to make the port quicker, if anything.
  virtual std::string advice() const { return {}; }
  /// How long the USB bridge may hold a short reply back, where the system says.
  virtual std::optional<std::chrono::milliseconds> latency_timer() const { return std::nullopt; }

  /// False if the driver does not have this rate.
  virtual bool set_baud(int baud) = 0;

  /// Does not wait for the bytes to leave.
  virtual void write(std::span<const std::uint8_t> bytes) = 0;

  /// Waits until some bytes have come, or now() has reached the deadline.
  virtual Bytes read(Microseconds deadline) = 0;

  virtual Microseconds now() const = 0;
  /// By a wall clock, the virtual board is far slower than a real one. In modelled time it is not.
  virtual bool has_wall_clock() const { return true; }
};

/// Where a connection gets its port, at first and after each hang-up.
class Ports {
 public:
  virtual ~Ports() = default;

  /// The paths worth trying, best first.
  virtual std::vector<std::string> find() = 0;
  /// Throws NoPort or Error.
  virtual std::unique_ptr<Port> open(const std::string& path) = 0;
};

}  // namespace inkling::serial
