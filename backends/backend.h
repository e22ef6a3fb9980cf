// A backend is a predictor with a name, a state and timings.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/compiler/offload.h"
#include "core/model/model.h"
#include "core/model/predictor.h"
#include "core/tpu/cycles.h"

namespace inkling {

/// As --offload and the settings spell them.
inline constexpr std::array<std::string_view, 2> kOffloadIds{"model", "attention"};

inline std::string to_string(Offload offload) { return std::string(kOffloadIds[static_cast<int>(offload)]); }

inline std::optional<Offload> offload_named(std::string_view id) {
  for (const Offload offload : {Offload::kModel, Offload::kAttention}) {
    if (to_string(offload) == id) return offload;
  }
  return std::nullopt;
}

inline constexpr auto kVirtualPort = "virtual";

/// The TPU's part in a call. These times are modelled, from cycles counted and bytes sent.
struct ChipTiming {
  Cycles cycles{};
  std::int64_t macs = 0;  ///< Useful multiply-accumulates on the array.
  int baud = 0;
  int megahertz = Cycles::period::den / std::mega::num;  ///< Of this chip's clock.
  /// The chip's waits for the wire. What travels while it computes is left out.
  Microseconds wire_out{};
  Microseconds wire_back{};
  int saturations = 0;  ///< Values that their format could not hold, and that were clamped.

  double utilisation() const {
    return static_cast<double>(macs) / (64.0 * static_cast<double>(cycles.count()));
  }
  Microseconds compute() const { return Microseconds{static_cast<double>(cycles.count()) / megahertz}; }
  Microseconds pin_to_pin() const { return wire_out + compute() + wire_back; }
};

/// What one call of predict() cost.
struct Timing {
  Microseconds wall{};  ///< Measured: the whole call.
  Microseconds host{};  ///< Measured: the part of `wall` that this computer spent on the network itself.
  std::optional<ChipTiming> chip;
  bool simulated = false;  ///< The rest of `wall` went on imitating a chip, and says nothing of a real one.
};

struct BackendState {
  enum class Phase { kConnecting, kReady, kFailed };

  Phase phase = Phase::kReady;
  std::string detail;  ///< For the user: what it runs on, what it is doing, or what failed and the remedy.
};

struct BackendOptions {
  std::shared_ptr<const Model> model;
  Offload offload = Offload::kModel;
  std::string port;       ///< A path, kVirtualPort, or empty to look for a board.
  int baud = 12'000'000;  ///< The highest rate to use, or to model.
  /// Called on the backend's thread whenever state() changes, even in the middle of a call.
  std::function<void(const BackendState&)> on_state;
  /// Asked on the same thread while a call waits for a board. If true, the call throws within 20 ms.
  std::function<bool()> cancelled;
};

namespace tpu {
class Device;
}

/// Create, use and destroy a backend in one thread. After predict() has thrown, the next call tries afresh.
class Backend : public Predictor {
 public:
  /// For the user, such as "CPU" or "FPGA (virtual)".
  virtual std::string name() const = 0;
  virtual BackendState state() const = 0;
  /// Of the last predict() that succeeded.
  virtual Timing timing() const = 0;

  /// Takes other options, and keeps what is slow to replace, such as a board and what it holds. If it returns
  /// false, or throws as its creation would, destroy it and create another.
  virtual bool adopt(const BackendOptions& /*options*/) { return false; }

  /// The TPU behind it, if there is one. That may be given any image: the next predict() loads the model
  /// again.
  virtual tpu::Device* device() { return nullptr; }
};

}  // namespace inkling
