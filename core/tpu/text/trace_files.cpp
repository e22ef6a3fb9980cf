#include "core/tpu/text/trace_files.h"

#include <bit>

#include "core/csv.h"
#include "core/error.h"
#include "core/tpu/accesses.h"

namespace inkling::tpu {
namespace {

constexpr int kCycleNanoseconds = std::chrono::nanoseconds(Cycles{1}).count();

struct CellRegister {
  const char* name;
  int bits;
  int age;
};
constexpr std::array kCellRegisters{
    CellRegister{"left", kValueBits, kCellOperandAge}, CellRegister{"top", kValueBits, kCellOperandAge},
    CellRegister{"product", 2 * kValueBits, kCellProductAge}, CellRegister{"sum", kSumBits, kCellSumAge}};

/// Writes only what changes. Signals are numbered in the order of their declarations.
class VcdWriter {
 public:
  void line(const std::string& words) { text_ += words + '\n'; }

  void declare(const std::string& name, int bits) {
    line("$var wire " + std::to_string(bits) + " s" + std::to_string(signals_.size()) + ' ' + name + " $end");
    signals_.push_back({bits, ""});
  }

  void set(int number, std::optional<Sum> value) {
    Signal& signal = signals_[number];
    std::string digits = value ? "" : "x";
    const auto bits = static_cast<std::uint64_t>(value.value_or(0)) & ((std::uint64_t{1} << signal.bits) - 1);
    for (int bit = static_cast<int>(std::bit_width(bits | 1)) - 1; value && bit >= 0; --bit)
      digits += (bits >> bit & 1) != 0 ? '1' : '0';
    if (digits == signal.digits) return;
    line((signal.bits == 1 ? digits : 'b' + digits + ' ') + 's' + std::to_string(number));
    signal.digits = std::move(digits);
  }

  std::string text() && { return std::move(text_); }

 private:
  struct Signal {
    int bits;
    std::string digits;
  };

  std::string text_;
  std::vector<Signal> signals_;
};

enum VcdSignal { kClock, kCycle, kPc, kFirstCellSignal };

void declare_signals(VcdWriter& vcd) {
  vcd.line("$version Inkling's simulator $end\n$timescale 1ns $end\n$scope module tpu $end");
  vcd.declare("clk", 1);
  vcd.declare("cycle", std::bit_width(unsigned{INT32_MAX}));
  vcd.declare("pc", std::bit_width(unsigned{kProgramWords - 1}));
  for (int cell = 0; cell < kArrayCells; ++cell) {
    vcd.line("$scope module cell_" + std::to_string(cell / kLanes) + '_' + std::to_string(cell % kLanes) +
             " $end");
    for (const CellRegister& each : kCellRegisters) vcd.declare(each.name, each.bits);
    vcd.line("$upscope $end");
  }
  vcd.line("$upscope $end\n$enddefinitions $end");
}

void set_cells(VcdWriter& vcd, const MatrixUnit& matrix) {
  const SystolicArray& array = matrix.array();
  for (int cell = 0, signal = kFirstCellSignal; cell < kArrayCells; ++cell) {
    const int row = cell / kLanes;
    const int column = cell % kLanes;
    const int n = SystolicArray::index(row, column);
    const std::array<Sum, kCellRegisters.size()> values{array.left[n], array.top[n], array.product[n],
                                                        array.sum[n]};
    for (std::size_t each = 0; each < values.size(); ++each) {
      const bool holds = static_cast<bool>(matrix.step(kCellRegisters[each].age + row + column));
      vcd.set(signal++, holds ? std::optional(values[each]) : std::nullopt);
    }
  }
}

}  // namespace

std::string trace_csv(const Recording& recording) {
  std::string csv =
      "cycle,cause,pc,matmul,computes,tile,step,vector,sweep,reads,write,lane_0,lane_1,lane_2,lane_3,lane_4,"
      "lane_5,lane_6,lane_7\n";
  for (Machine machine = recording.machine_at(0); machine.busy(); machine.step()) {
    const Activity& now = recording.trace().cycles[machine.cycles()];
    const auto add = [&](std::string_view field) { (csv += field) += ','; };
    const auto add_if = [&](bool present, int number) { add(present ? std::to_string(number) : ""); };
    const bool feeding = static_cast<bool>(now.feeding);
    add_if(true, machine.cycles());
    add(kCauseNames[static_cast<int>(now.cause)]);
    add_if(true, machine.pc());
    add_if(feeding, now.feeding.instruction);
    add(feeding ? csv_field(recording.instruction(now.feeding.instruction).note.text()) : "");
    add_if(feeding, now.feeding.tile);
    add_if(feeding, now.feeding.index);
    add_if(now.vector >= 0, now.vector);
    add(now.vector >= 0 ? kSweepNames[static_cast<int>(now.sweep)] : "");
    std::string reads;
    for_each_access(machine, [&](const Access& access) {
      if (access.write) return;
      reads += reads.empty() ? "" : " ";
      reads += (access.weights ? 'w' : 'a') + std::to_string(access.word);
    });
    add(reads);
    const std::optional<Write> write = machine.write();
    add(write ? 'a' + std::to_string(write->address % kActivationWords) : "");
    for (int lane = 0; lane < kLanes; ++lane) add(write ? std::to_string(write->word[lane]) : "");
    csv.back() = '\n';
  }
  return csv;
}

std::string cells_vcd(const Recording& recording, int first, int last) {
  if (first < 0 || last < first || last >= recording.cycles())
    throw Error("choose cycles from 0 to " + std::to_string(recording.cycles() - 1) + ", the earlier first");
  if (last - first >= kMaxVcdCycles) throw Error("a VCD holds at most 10,000 cycles; choose a range of them");
  VcdWriter vcd;
  declare_signals(vcd);
  for (Machine machine = recording.machine_at(first); machine.busy() && machine.cycles() <= last;
       machine.step()) {
    vcd.line('#' + std::to_string(machine.cycles() * kCycleNanoseconds));
    vcd.set(kClock, 1);
    vcd.set(kCycle, machine.cycles());
    vcd.set(kPc, machine.pc());
    set_cells(vcd, machine.matrix());
    vcd.line('#' + std::to_string(machine.cycles() * kCycleNanoseconds + kCycleNanoseconds / 2));
    vcd.set(kClock, 0);
  }
  vcd.line('#' + std::to_string((last + 1) * kCycleNanoseconds));
  return std::move(vcd).text();
}

}  // namespace inkling::tpu
