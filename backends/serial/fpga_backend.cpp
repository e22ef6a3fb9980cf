#include "backends/serial/fpga_backend.h"

#include <QTimer>

#include "backends/serial/connection.h"
#include "backends/serial/system_ports.h"
#include "backends/systolic/driver.h"

namespace inkling::serial {
namespace {

class FpgaBackend final : public Backend {
 public:
  explicit FpgaBackend(const BackendOptions& options)
      : options_(options),
        driver_(std::make_unique<tpu::Driver>(options.model, options.offload)),
        ports_(options.port, {[this] { return options_.cancelled && options_.cancelled(); },
                              [this](const Error& cause) { drop_soon(cause); }}),
        connection_(ports_, driver_->image(), options.baud, [this](const BackendState& state) {
          if (options_.on_state) options_.on_state(state);
        }) {
    retry_.setSingleShot(true);
    retry_.callOnTimeout([this] { try_to_connect(); });
    retry_.start(0);
  }

  std::string name() const override { return is_virtual() ? "FPGA (virtual)" : "FPGA"; }
  BackendState state() const override { return connection_.state(); }
  Timing timing() const override { return timing_; }
  const std::vector<std::string>& labels() const override { return options_.model->labels(); }
  tpu::Device* device() override { return &connection_; }

  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    try {
      connection_.load(driver_->image());  // Before the driver starts its clock.
      timing_ = driver_->predict(connection_, {connection_.baud(), connection_.identity().megahertz}, queries,
                                 predictions);
      timing_.simulated = is_virtual();
    } catch (const Error&) {
      retry_.start(Connection::kRetryInterval);
      throw;
    }
  }

  bool adopt(const BackendOptions& options) override {
    if (options.port != options_.port) return false;
    if (options.model != options_.model || options.offload != options_.offload) {
      driver_ = std::make_unique<tpu::Driver>(options.model, options.offload);
    }
    options_ = options;
    connection_.set_top_baud(options.baud);
    retry_.start(0);
    return true;
  }

 private:
  /// A board says so itself, whatever path leads to it.
  bool is_virtual() const { return options_.port == kVirtualPort || connection_.identity().is_virtual(); }

  void try_to_connect() {
    try {
      connection_.load(driver_->image());
    } catch (const Error&) {  // The connection has reported it.
      retry_.start(Connection::kRetryInterval);
    }
  }

  /// Not at once, as the port is in the middle of a signal.
  void drop_soon(const Error& cause) {
    QTimer::singleShot(0, &retry_, [this, cause] {
      connection_.drop(cause);
      retry_.start(Connection::kRetryInterval);
    });
  }

  BackendOptions options_;
  std::unique_ptr<tpu::Driver> driver_;
  SystemPorts ports_;
  Connection connection_;
  QTimer retry_;
  Timing timing_;
};

}  // namespace

std::unique_ptr<Backend> create_fpga_backend(const BackendOptions& options) {
  return std::make_unique<FpgaBackend>(options);
}

}  // namespace inkling::serial
