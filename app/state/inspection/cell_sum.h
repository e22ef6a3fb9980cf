// One cell's sum, term by term. Every number is read from the machine's registers, and none is worked out
// here.
#pragma once

#include "core/tpu/recording.h"

namespace inkling {

using tpu::Recording;

/// A cell of the array.
struct Place {
  int row = 0;
  int column = 0;

  int index() const { return tpu::SystolicArray::index(row, column); }
  /// How many clocks after the top left cell it sees a step.
  int lag() const { return row + column; }
  friend bool operator==(Place, Place) = default;
};

/// Of a matmul's numbers.
struct Formats {
  explicit Formats(const tpu::TracedInstruction& matmul);

  tpu::Format left, top, sum, result;
};

/// The step whose operands are in the cell's registers, and the one that its sum has just taken in.
tpu::Step operand_step(const tpu::Machine& machine, Place place);
tpu::Step summed_step(const tpu::Machine& machine, Place place);

struct CellSum {
  struct Term {
    tpu::Value left = 0;
    tpu::Value top = 0;
    tpu::Sum sum = 0;  ///< With this term in it.
  };

  Place place;
  tpu::Step tile;       ///< Its first step.
  int first_cycle = 0;  ///< In which the sum holds the first term. It gains one each cycle.
  std::vector<Term> terms;

  /// What the drain makes of the sum, and where and when it writes that.
  tpu::Value result = 0;
  int address = 0;
  int write_cycle = 0;
};

/// The sum that the cell is on in that cycle or, if it is idle, the one that is on its way to it.
/// Nothing if there is neither.
std::optional<CellSum> cell_sum(const Recording& recording, int cycle, Place place);

}  // namespace inkling
