// A board that can be trusted with an image: found, checked, loaded and self-tested, and again after any
// upset.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "backends/backend.h"
#include "backends/serial/remote_tpu.h"

namespace inkling::serial {

struct WireHealth {
  int baud = 0;
  int failures = 0;  ///< Exchanges that had to be repeated, since the board was last found.
  std::optional<std::chrono::milliseconds> latency_timer;
  Microseconds round_trip{};  ///< Measured: the median for a greeting and its reply.
};

class Connection final : public tpu::Device {
 public:
  /// How often its owner should call connect() while there is no board.
  static constexpr std::chrono::milliseconds kRetryInterval{400};

  /// Does not connect yet. `on_state` hears of each change of state, and so only once of an outage.
  Connection(Ports& ports, std::shared_ptr<const tpu::Image> image, int top_baud,
             std::function<void(const BackendState&)> on_state = {});

  /// Does nothing if the board is ready. Throws Error, with the cause and the remedy.
  void connect();

  /// These connect first if they have to. Any image will do, and loading the one that is there costs nothing.
  void load(std::shared_ptr<const tpu::Image> image) override;
  std::vector<tpu::Run> run(const tpu::Program& program, std::span<const Bytes> inputs) override;
  WireHealth measure_wire();

  /// From the next call on.
  void set_top_baud(int baud) { top_baud_ = baud; }

  /// Gives up the port.
  void drop(const Error& cause);

  const BackendState& state() const { return state_; }
  /// These two are of the last board that was ready.
  const Identity& identity() const { return identity_; }
  int baud() const { return baud_; }

 private:
  struct Session {
    Session(std::unique_ptr<Port> open_port, int baud, std::function<void(int)> on_progress)
        : port(std::move(open_port)), top_baud(baud), link(*port, baud), tpu(link, std::move(on_progress)) {}

    void hold(const std::shared_ptr<const tpu::Image>& image);

    std::unique_ptr<Port> port;
    int top_baud;
    Link link;
    RemoteTpu tpu;
    std::shared_ptr<const tpu::Image> held;
  };

  void with_board(const std::function<void(Session&)>& work);
  std::unique_ptr<Session> find_board();
  void prepare(Session& session) const;
  void report(BackendState::Phase phase, std::string detail);

  Ports& ports_;
  std::shared_ptr<const tpu::Image> image_;
  int top_baud_;
  std::function<void(const BackendState&)> on_state_;
  BackendState state_{BackendState::Phase::kConnecting, "Looking for the board"};
  std::unique_ptr<Session> session_;
  Identity identity_;
  int baud_ = 0;
};

}  // namespace inkling::serial
