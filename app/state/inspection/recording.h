// One run of a program on the simulator, which can be stopped at any cycle.
#pragma once

#include "backends/backend.h"
#include "core/tpu/trace.h"

namespace inkling {

class Recording {
 public:
  Recording(const std::shared_ptr<const tpu::Image>& image, const tpu::Program& program,
            const tpu::Bytes& input);

  const std::string& name() const { return program_.name; }
  const tpu::Trace& trace() const { return trace_; }
  int cycles() const { return static_cast<int>(trace_.cycles.size()); }
  /// Useful multiply-accumulates / (64 x cycles).
  double utilisation() const { return ChipTiming{Cycles{cycles()}, program_.macs}.utilisation(); }
  const tpu::TracedInstruction& instruction(int address) const {
    return trace_.instructions[address - program_.entry];
  }

  /// The machine as it stands in that cycle. It is stepped there from the last copy kept before it.
  tpu::Machine machine_at(int cycle) const;

  /// The step's tile, counted from the program's start.
  int tile_number(tpu::Step step) const {
    return tiles_before_[step.instruction - program_.entry] + step.tile;
  }

  /// The nearest cycle after or before this one in which an instruction starts, or else the last or the
  /// first.
  int next_instruction(int cycle) const;
  int previous_instruction(int cycle) const;

 private:
  static constexpr int kCopyInterval = 512;

  tpu::Program program_;
  tpu::Trace trace_;
  std::vector<tpu::Machine> copies_;
  std::vector<int> tiles_before_;
};

}  // namespace inkling
