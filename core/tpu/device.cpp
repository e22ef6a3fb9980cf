#include "core/tpu/device.h"

#include <algorithm>

namespace inkling::tpu {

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

double utilisation(std::int64_t macs, Cycles cycles) {
  return static_cast<double>(macs) / static_cast<double>(kArrayCells * cycles.count());
}

}  // namespace inkling::tpu
