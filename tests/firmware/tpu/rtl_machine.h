// The machine's RTL under Verilator, driven through its host bus. Its registers start with random bits,
// and a clock at which one of its assertions fails throws Error.
#pragma once

#include <functional>
#include <memory>

#include "core/tpu/device.h"

namespace inkling::tpu {

class RtlMachine : public Device {
 public:
  RtlMachine();
  ~RtlMachine() override;

  void load(std::shared_ptr<const Image> image) override;
  void write(std::uint32_t address, std::span<const std::uint16_t> values);
  std::vector<std::uint16_t> read(std::uint32_t address, int count);

  std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) override;

  /// Starts a program, and resets the machine so many clocks later.
  void interrupt(const Program& program, int clocks);

  /// A cell's accumulator.
  Sum sum(int row, int column) const;

  /// Called in each cycle of a run.
  std::function<void()> on_cycle;

 private:
  void clock();
  void reset();
  void start(const Program& program);

  struct Rtl;
  std::unique_ptr<Rtl> rtl_;
};

}  // namespace inkling::tpu
