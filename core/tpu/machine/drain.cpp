#include "core/tpu/machine/drain.h"

#include <bit>

namespace inkling::tpu {

// Later stages go first, so that each reads what the one before it held until this clock.
void Drain::move_sums(const SystolicArray& array) {
  if (valid_[kAlignedAge + 2]) {
    const Ticket& ticket = tickets_[kAlignedAge + 2];
    rescaler_.clamp(ticket.relu, ticket.bytes);
  }
  if (valid_[kAlignedAge + 1]) {
    for (int row = 0; row < kLanes; ++row) rescaler_.shift(row, total_[row], tickets_[kAlignedAge + 1].shift);
  }
  if (valid_[kAlignedAge]) {
    const Ticket& ticket = tickets_[kAlignedAge];
    const bool keeps_total = ticket.fold && ticket.step.index > 0;
    for (int row = 0; row < kLanes; ++row) total_[row] = (keeps_total ? total_[row] : 0) + picked_.due()[row];
  }
  for (auto rows = valid_.between(kPickAge, kAlignedAge - 1); rows != 0; rows &= rows - 1) {
    const int row = std::countr_zero(rows);
    const int column = tickets_[kPickAge + row].step.index;
    picked_.put(row, kLanes - row, array.sum[SystolicArray::index(row, column)]);
  }
  picked_.clock();
}

}  // namespace inkling::tpu
