#include "backends/systolic/simulator.h"

#include "backends/systolic/driver.h"
#include "core/tpu/machine/machine.h"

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

  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    timing_ = driver_.predict(simulator_, baud_, queries, predictions);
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

std::vector<Run> Simulator::run(const Program& program, std::span<const Bytes> inputs) {
  std::vector<Run> runs;
  for (const Bytes& input : inputs) {
    Machine machine(image_, program, input);
    machine.run();
    runs.push_back({machine.output(), Cycles{machine.cycles()}, machine.saturations()});
  }
  return runs;
}

std::unique_ptr<Backend> create_simulator_backend(const BackendOptions& options) {
  return std::make_unique<SimulatorBackend>(options);
}

std::string first_difference(const Run& board, const Run& simulator) {
  const auto both = [](const std::string& what, std::int64_t on_board, std::int64_t simulated) {
    return what + " is " + std::to_string(on_board) + " on the board and " + std::to_string(simulated) +
           " in the simulator";
  };
  const auto [ours, theirs] = std::ranges::mismatch(board.output, simulator.output);
  if (ours != board.output.end() && theirs != simulator.output.end()) {
    return both("output byte " + std::to_string(ours - board.output.begin()), *ours, *theirs);
  }
  if (board.cycles != simulator.cycles)
    return both("the cycle count", board.cycles.count(), simulator.cycles.count());
  return both("the saturation count", board.saturations, simulator.saturations);
}

}  // namespace inkling::tpu
