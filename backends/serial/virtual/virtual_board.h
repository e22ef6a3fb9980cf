// A board with no hardware: the chip's RTL and its USB bridge on a thread of their own, behind a pty.
#pragma once

#include <stop_token>
#include <string>
#include <thread>

#include "backends/serial/virtual/bridge.h"
#include "backends/serial/virtual/chip.h"
#include "backends/serial/virtual/pty.h"

namespace inkling::serial {

/// It runs from construction to destruction, which to a host is like pulling the plug. It sleeps when idle.
class VirtualBoard {
 public:
  /// Powers up holding the shipped model, like a real board. Throws Error.
  explicit VirtualBoard(const std::string& vcd_path = {});
  explicit VirtualBoard(const tpu::Image& image, const std::string& vcd_path = {});

  /// The serial port to open.
  const std::string& path() const { return pty_.path(); }

 private:
  void serve(const std::stop_token& stop);

  Pty pty_;
  Bridge bridge_;
  Chip chip_;
  std::jthread thread_;
};

}  // namespace inkling::serial
