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
        driver_(options.model, options.offload),
        ports_(options.port, {options.cancelled, [this](const Error& cause) { drop_soon(cause); }}),
        connection_(ports_, driver_.image(), options.baud, options.on_state) {
    retry_.setSingleShot(true);
    retry_.callOnTimeout([this] { try_to_connect(); });
    retry_.start(0);
  }

  std::string name() const override { return is_virtual() ? "FPGA (virtual)" : "FPGA"; }
  BackendState state() const override { return connection_.state(); }
  Timing timing() const override { return timing_; }
  const std::vector<std::string>& labels() const override { return options_.model->labels(); }

  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    try {
      connection_.connect();  // Before the driver starts its clock.
      timing_ = driver_.predict(connection_, connection_.baud(), queries, predictions);
      timing_.simulated = is_virtual();
    } catch (const Error&) {
      retry_.start(Connection::kRetryInterval);
      throw;
    }
  }

 private:
  /// A board says so itself, whatever path leads to it.
  bool is_virtual() const { return options_.port == kVirtualPort || connection_.board() == Board::kVirtual; }

  void try_to_connect() {
    try {
      connection_.connect();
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
  tpu::Driver driver_;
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
