// Compares a board with the simulator: every output bit, the cycle count and the saturation count of every
// run.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "backends/systolic/driver.h"
#include "backends/systolic/simulator.h"

namespace inkling::serial {

/// In turn: an extreme grid such as the full one, a random one of any density, and a partly drawn shape.
std::vector<Grid> trial_grids(int count, std::uint64_t seed);

class Verifier final : private tpu::Device {
 public:
  /// The board must hold the model's image. Throws Error if the model does not fit.
  Verifier(tpu::Device& board, const std::shared_ptr<const Model>& model, Offload offload);

  /// Runs a naming pass and, if the chip has the whole model, a hinted one, and then both again as brief
  /// runs. Throws Error at the first difference.
  void check(const Grid& ink);

  /// Of programs, so far.
  std::int64_t runs() const { return runs_; }

 private:
  void load(std::shared_ptr<const tpu::Image> image) override {
    board_.load(image);
    simulator_.load(image);
  }
  std::vector<tpu::Run> run(const tpu::Program& program, std::span<const tpu::Bytes> inputs) override;

  tpu::Device& board_;
  Offload offload_;
  int labels_;
  tpu::Driver driver_;
  tpu::Simulator simulator_;
  Grid ink_;
  Label hint_ = 0;
  std::int64_t runs_ = 0;
};

}  // namespace inkling::serial
