#include "backends/systolic/simulator.h"

#include "backends/systolic/driver.h"

namespace inkling::tpu {
namespace {

class SimulatorBackend final : public Backend {
 public:
  explicit SimulatorBackend(const BackendOptions& options)
      : model_(options.model),
        baud_(options.baud),
        driver_(model_, options.offload),
        simulator_(driver_.image()) {}

  std::string name() const override { return "Simulator"; }
  BackendState state() const override { return {.detail = "An 8 x 8 systolic array, clock by clock"}; }
  Timing timing() const override { return timing_; }
  const std::vector<std::string>& labels() const override { return model_->labels(); }
  Device* device() override { return &simulator_; }

  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    simulator_.load(driver_.image());
    timing_ = driver_.predict(simulator_, {.baud = baud_}, queries, predictions);
    timing_.simulated = true;
  }

 private:
  std::shared_ptr<const Model> model_;
  int baud_;
  Driver driver_;
  Simulator simulator_;
  Timing timing_;
};

}  // namespace

std::unique_ptr<Backend> create_simulator_backend(const BackendOptions& options) {
  return std::make_unique<SimulatorBackend>(options);
}

}  // namespace inkling::tpu
