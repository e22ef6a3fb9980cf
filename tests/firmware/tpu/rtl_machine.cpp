#include "tests/firmware/tpu/rtl_machine.h"

#include "Vtpu.h"
#include "Vtpu___024root.h"
#include "core/error.h"
#include "core/tpu/machine/timing.h"

namespace inkling::tpu {
namespace {

constexpr int kLongestRun = 1'000'000;

struct RandomContext : VerilatedContext {
  RandomContext() {
    randReset(2);
    randSeed(1);
    fatalOnError(false);
  }
};

}  // namespace

struct RtlMachine::Rtl {
  // A model's destructor looks for its context where the thread's latest one was left.
  ~Rtl() { Verilated::threadContextp(&context); }

  RandomContext context;
  Vtpu pins{&context};
};

RtlMachine::RtlMachine() : rtl_(std::make_unique<Rtl>()) {
  rtl_->pins.start_i = 0;
  rtl_->pins.write_i = 0;
  rtl_->pins.address_i = 0;
  rtl_->pins.entry_i = 0;
  reset();
}

RtlMachine::~RtlMachine() = default;

void RtlMachine::load(std::shared_ptr<const Image> image) {
  for (const Segment& segment : image->segments()) write(segment.address, segment.values);
}

void RtlMachine::write(std::uint32_t address, std::span<const std::uint16_t> values) {
  rtl_->pins.write_i = 1;
  for (const std::uint16_t value : values) {
    rtl_->pins.address_i = address++;
    rtl_->pins.write_data_i = value;
    clock();
  }
  rtl_->pins.write_i = 0;
}

std::vector<std::uint16_t> RtlMachine::read(std::uint32_t address, int count) {
  std::vector<std::uint16_t> values;
  for (int n = 0; n < count + kHostLatency; ++n) {
    if (n >= kHostLatency) values.push_back(rtl_->pins.read_data_o);
    rtl_->pins.address_i = address + n;
    clock();
  }
  return values;
}

std::vector<Run> RtlMachine::run(const Program& program, std::span<const Bytes> inputs) {
  std::vector<Run> runs;
  for (const Bytes& input : inputs) {
    std::vector<std::uint16_t> values(input.size() / 2);
    for (int n = 0; n < std::ssize(values); ++n) values[n] = value_at(input, n);
    write(kInputAddress, values);

    start(program);
    int clocks = 0;
    for (; rtl_->pins.busy_o != 0 && clocks < kLongestRun; ++clocks) {
      if (on_cycle) on_cycle();
      clock();
    }
    if (clocks != static_cast<int>(rtl_->pins.cycles_o) || clocks == kLongestRun) {
      throw Error("the RTL was busy for " + std::to_string(clocks) + " clocks, and counted " +
                  std::to_string(rtl_->pins.cycles_o));
    }

    Run run{.output = {}, .cycles = Cycles{clocks}, .saturations = rtl_->pins.saturations_o};
    for (const int value : read(kOutputAddress, program.output_bytes / 2)) append(run.output, value);
    runs.push_back(std::move(run));
  }
  return runs;
}

void RtlMachine::interrupt(const Program& program, int clocks) {
  start(program);
  for (int n = 0; n < clocks; ++n) clock();
  reset();
}

Sum RtlMachine::sum(int row, int column) const {
  constexpr int kSpareBits = 64 - kSumBits;
  return static_cast<Sum>(rtl_->pins.rootp->tpu__DOT__u_matrix__DOT__sums[row][column] << kSpareBits) >>
         kSpareBits;
}

void RtlMachine::clock() {
  Verilated::threadContextp(&rtl_->context);  // Where a failed assertion is recorded.
  for (const int level : {0, 1}) {
    rtl_->pins.clk_i = level;
    rtl_->pins.eval();
  }
  if (rtl_->context.gotError()) throw Error("an assertion in the RTL failed");
}

void RtlMachine::reset() {
  rtl_->pins.rst_i = 1;
  clock();
  rtl_->pins.rst_i = 0;
}

void RtlMachine::start(const Program& program) {
  rtl_->pins.entry_i = program.entry;
  rtl_->pins.start_i = 1;
  clock();
  rtl_->pins.start_i = 0;
}

}  // namespace inkling::tpu
