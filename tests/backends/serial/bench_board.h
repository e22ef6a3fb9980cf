// The chip's RTL on a test bench: driven bit by bit at its pins, in modelled time, with no pty and no wall
// clock.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "backends/serial/port.h"
#include "backends/serial/virtual/bridge.h"
#include "backends/serial/virtual/chip.h"

namespace inkling::serial {

class BenchBoard final : public Ports {
 public:
  using Memory = std::vector<tpu::Segment>;

  /// What the computer, the bridge and the cable do wrong.
  struct Flaws {
    double clock_error = 0;      ///< Of the bridge: 0.02 is 2% fast.
    int driver_limit = 1 << 30;  ///< Higher rates are refused.
    bool hasty_rate = false;     ///< A new rate applies even to the bytes that still wait to leave.
    std::function<void(Bytes&, int baud)> to_chip = {};
    std::function<void(Bytes&, int baud)> to_host = {};
  };

  explicit BenchBoard(const Memory& memory) { power_up(memory); }

  std::vector<std::string> find() override { return {"bench"}; }
  std::unique_ptr<Port> open(const std::string& path) override;

  /// As when the FPGA is configured again. The port stays open.
  void power_up(const Memory& memory) { chip_ = std::make_unique<Chip>(memory); }
  void press_button();
  /// No bytes pass between the host and the bridge for this long. None are lost.
  void stall(Cycles duration) { stalled_until_ = now_ + duration; }
  /// The open port dies, and there is none for this long.
  void unplug(Cycles duration);
  /// Does this once, that much later, even in the middle of a byte.
  void schedule(Cycles delay, std::function<void()> event) { event_ = {now_ + delay, std::move(event)}; }
  void wait(Cycles duration);

  Cycles now() const { return now_; }
  const Chip& chip() const { return *chip_; }
  /// Clocks simulated, rather than skipped as idle.
  std::int64_t clocks() const { return clocks_; }

  Flaws flaws;
  /// Called each clock that is not skipped, with the levels of the chip's two pins.
  std::function<void(bool rx, bool tx)> probe;

 private:
  class BenchPort;
  struct Event {
    Cycles when;
    std::function<void()> action;
  };
  struct Outgoing {
    std::uint8_t byte;
    int baud;
  };

  void step(Cycles limit);
  void clock();
  bool stalled() const { return now_ < stalled_until_; }

  std::unique_ptr<Chip> chip_;
  Bridge bridge_;
  Cycles now_{};
  std::int64_t clocks_ = 0;
  int baud_ = kBaudRates.front();
  std::deque<Outgoing> outgoing_;
  Bytes incoming_;
  std::optional<Event> event_;
  Cycles stalled_until_{};
  Cycles unplugged_until_{};
  int plugging_ = 0;  // A port works only until this changes.
};

}  // namespace inkling::serial
