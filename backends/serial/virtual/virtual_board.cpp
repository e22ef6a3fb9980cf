#include "backends/serial/virtual/virtual_board.h"

#include <algorithm>

#include "core/compiler/compiler.h"

namespace inkling::serial {
namespace {

/// The clocks between two looks at the pty: a few milliseconds' work.
constexpr int kSlice = 4096;
/// Beyond this many bytes, a host that writes faster than the wire is held back by the pty.
constexpr std::size_t kBridgeBuffer = 4096;
/// A terminal can be set to 0 baud, at which a byte would never end.
constexpr int kLowestBaud = 9600;

}  // namespace

VirtualBoard::VirtualBoard(const std::string& vcd_path)
    : VirtualBoard(tpu::compile(shipped_model()), vcd_path) {}

VirtualBoard::VirtualBoard(const tpu::Image& image, const std::string& vcd_path)
    : chip_(image.segments(), vcd_path), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void VirtualBoard::serve(const std::stop_token& stop) {
  const std::stop_callback wake(stop, [this] { pty_.interrupt(); });
  const auto idle = [this] { return bridge_.idle() && chip_.idle(); };

  while (!stop.stop_requested()) {
    if (idle()) {
      chip_.flush();
      pty_.wait();
    }
    // A host sets its rate before it writes, so the rate is read after the bytes.
    const Bytes bytes = bridge_.waiting() < kBridgeBuffer ? pty_.read() : Bytes{};
    bridge_.set_baud(std::max(pty_.baud(), kLowestBaud));
    bridge_.send(bytes);

    for (int i = 0; i < kSlice && !idle(); ++i) chip_.clock(bridge_.clock(chip_.tx()));
    pty_.write(bridge_.take_received());
  }
}

}  // namespace inkling::serial
