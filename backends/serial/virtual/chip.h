// The firmware's RTL under Verilator, seen from its pins. Only chip.cpp knows Verilator.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/tpu/image.h"

namespace inkling::serial {

class Chip {
 public:
  /// The LEDs, by their bit in leds().
  enum Led { kTraffic = 1, kRunning = 2, kError = 4, kTested = 8 };

  /// Powers up with `memory` in its block RAMs, as a bitstream would put it there. With a `vcd_path`, it
  /// writes its signals to that file. Throws Error if it cannot.
  explicit Chip(std::span<const tpu::Segment> memory, const std::string& vcd_path = {});
  ~Chip();

  /// One clock, with this level on the receive pin.
  void clock(bool rx);
  void set_button(bool pressed);

  bool tx() const;
  int leds() const;
  /// Nothing but the LEDs will change until an input does, so clocks can be skipped.
  bool idle() const;

  /// Brings the VCD file up to date.
  void flush();

 private:
  struct Model;
  std::unique_ptr<Model> model_;
};

}  // namespace inkling::serial
