// One run of a program on the simulator, which can be stopped at any cycle.
#pragma once

#include "core/tpu/device.h"
#include "core/tpu/trace.h"

namespace inkling::tpu {

class Recording {
 public:
  Recording(const std::shared_ptr<const Image>& image, const Program& program, const Bytes& input);

  const Program& program() const { return program_; }
  const std::string& name() const { return program_.name; }
  const Trace& trace() const { return trace_; }
  int cycles() const { return static_cast<int>(trace_.cycles.size()); }
  /// Useful multiply-accumulates / (64 x cycles).
  double utilisation() const { return tpu::utilisation(program_.macs, Cycles{cycles()}); }
  const TracedInstruction& instruction(int address) const {
    return trace_.instructions[address - program_.entry];
  }

  /// The machine as it stands in that cycle. It is stepped there from the last copy kept before it.
  Machine machine_at(int cycle) const;

  /// The step's tile, counted from the program's start.
  int tile_number(Step step) const { return tiles_before_[step.instruction - program_.entry] + step.tile; }

 private:
  static constexpr int kCopyInterval = 512;

  Program program_;
  Trace trace_;
  std::vector<Machine> copies_;
  std::vector<int> tiles_before_;
};

/// The simulator, keeping a recording of each run.
class Recorder final : public Device {
 public:
  explicit Recorder(std::shared_ptr<const Image> image) : image_(std::move(image)) {}

  void load(std::shared_ptr<const Image> image) override { image_ = std::move(image); }
  std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) override;

  const std::vector<Recording>& recordings() const& { return recordings_; }
  std::vector<Recording> recordings() && { return std::move(recordings_); }

 private:
  std::shared_ptr<const Image> image_;
  std::vector<Recording> recordings_;
};

}  // namespace inkling::tpu
