// A Port on QSerialPort. A real board and the virtual one's pty both come through here.
#pragma once

#include <QSerialPort>
#include <QSocketNotifier>
#include <functional>
#include <string>

#include "backends/serial/port.h"

namespace inkling::serial {

/// Create, use and destroy it in one thread. That thread need not run an event loop.
class SerialPort final : public Port {
 public:
  struct Callbacks {
    /// Asked while read() waits, which throws Cancelled once this says true.
    std::function<bool()> cancelled;
    /// Called once, from the event loop, if the port hangs up between calls. It must not destroy the port.
    std::function<void(const Error&)> on_hang_up;
  };

  /// Throws NoPort or Error, which says why the port cannot be opened and what to do.
  explicit SerialPort(std::string path, Callbacks callbacks = {});

  std::string name() const override { return path_; }
  std::string advice() const override { return advice_; }
  std::optional<std::chrono::milliseconds> latency_timer() const override;
  bool set_baud(int baud) override;
  void write(std::span<const std::uint8_t> bytes) override;
  Bytes read(Microseconds deadline) override;
  Microseconds now() const override;

 private:
  [[noreturn]] void fail_to_open() const;
  Error hang_up();
  void handle_error(QSerialPort::SerialPortError error);

  std::string path_;
  Callbacks callbacks_;
  std::string advice_;
  bool in_call_ = false;
  QSerialPort port_;
  QSocketNotifier hang_up_watch_{QSocketNotifier::Exception};  // It goes before the port closes.
};

}  // namespace inkling::serial
