// What a run did in each of its cycles.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/tpu/machine/machine.h"

namespace inkling::tpu {

/// Why the array is or is not being fed. Each cycle has one cause.
enum class Cause : std::uint8_t {
  kBusy,   ///< The feeder reads a step.
  kFill,   ///< It waits for pipelines to fill or empty: the array's own, or the instruction fetch.
  kStall,  ///< It waits for the vector unit.
};
inline constexpr std::array<std::string_view, 3> kCauseNames{"busy", "fill", "stall"};

struct Activity {
  Cause cause = Cause::kFill;
  int charged = 0;  ///< The address of the instruction that is fed, or waited for.
  Step feeding;
  Step draining;    ///< Its index is the column that is on its way to memory.
  int vector = -1;  ///< The address of the vector unit's instruction.
  Sweep sweep = Sweep::kAdd;
};

/// Of the cycle that the machine is in.
Activity activity(const Machine& machine);

/// Cycles by cause.
struct Account {
  std::array<int, kCauseNames.size()> cycles{};

  int operator[](Cause cause) const { return cycles[static_cast<int>(cause)]; }
  int total() const { return cycles[0] + cycles[1] + cycles[2]; }
  Account& operator+=(const Account& other) {
    for (std::size_t cause = 0; cause < cycles.size(); ++cause) cycles[cause] += other.cycles[cause];
    return *this;
  }
};

struct TracedInstruction {
  int address = 0;
  Instruction instruction;
  Note note;
  int first_cycle = 0;  ///< In which its unit first works on it.
  int end_cycle = 0;    ///< The first after its last write.
  Account account;
};

struct Trace {
  std::vector<Activity> cycles;
  std::vector<TracedInstruction> instructions;  ///< In the program's order.
  Account account;
  int saturations = 0;
};

/// Runs the program from its start.
Trace trace(const std::shared_ptr<const Image>& image, const Program& program,
            std::span<const std::uint8_t> input);

}  // namespace inkling::tpu
