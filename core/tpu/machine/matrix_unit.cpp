#include "core/tpu/machine/matrix_unit.h"

namespace inkling::tpu {

// Later stages go first, so that each reads what the one before it held until this clock.
void MatrixUnit::clock(const Memory& memory) {
  drain();
  tpu::clock(array_, left_.due(), top_.due(),
             first_.between(kCellProductAge, kCellProductAge + 2 * (kLanes - 1)));
  issue_ticket();
  feed(memory);
}

void MatrixUnit::start(const Instruction& instruction, int address) {
  instruction_ = instruction;
  step_ = {.instruction = static_cast<std::int16_t>(address)};
}

void MatrixUnit::drain() {
  if (draining_[kAlignedAge + 2]) {
    const Ticket& ticket = tickets_[kAlignedAge + 2];
    rescaler_.clamp(ticket.relu, ticket.bytes);
  }
  if (draining_[kAlignedAge + 1]) {
    for (int row = 0; row < kLanes; ++row) rescaler_.shift(row, total_[row], tickets_[kAlignedAge + 1].shift);
  }
  if (draining_[kAlignedAge]) {
    const Ticket& ticket = tickets_[kAlignedAge];
    const bool keep = ticket.fold && ticket.step.index > 0;
    for (int row = 0; row < kLanes; ++row) total_[row] = (keep ? total_[row] : 0) + picked_.due()[row];
  }
  // A row's cells finish one after another, so one path out of each row is enough.
  for (auto rows = draining_.between(kPickAge, kAlignedAge - 1); rows != 0; rows &= rows - 1) {
    const int row = std::countr_zero(rows);
    picked_.put(row, kLanes - row, array_.sum[Array::index(row, tickets_[kPickAge + row].step.index)]);
  }
  picked_.clock();
}

void MatrixUnit::issue_ticket() {
  tickets_.clock(ticket_);
  draining_.clock(static_cast<bool>(ticket_.step));
  if (step_ && last_step()) {
    ticket_ = {.step = {step_.instruction, step_.tile, 0},
               .address = static_cast<std::int16_t>(instruction_.out + step_.tile * instruction_.out_step),
               .shift = static_cast<std::uint8_t>(instruction_.shift),
               .fold = instruction_.fold,
               .relu = instruction_.relu,
               .bytes = instruction_.bytes,
               .last_tile = last_tile()};
  } else if (ticket_.last_column()) {
    ticket_ = {};
  } else if (ticket_.step) {
    ++ticket_.step.index;
    if (!ticket_.fold) ++ticket_.address;
  }
}

void MatrixUnit::feed(const Memory& memory) {
  Word x{};
  Word w{};
  if (step_) {
    const int w_address = instruction_.w + step_.tile * instruction_.w_step + step_.index;
    w = instruction_.source == Source::kActivations ? memory.activation(w_address) : memory.weight(w_address);
    if (instruction_.bias && step_.index == 0) {
      x.fill(static_cast<Value>(1 << instruction_.x_shift));
    } else {
      x = memory.activation(instruction_.x + step_.index - static_cast<int>(instruction_.bias));
    }
  }
  const Word& left = instruction_.swap ? w : x;
  const Word& top = instruction_.swap ? x : w;
  for (int lane = 0; lane < kLanes; ++lane) {
    left_.put(lane, kEdgeAge + lane, left[lane]);
    top_.put(lane, kEdgeAge + lane, top[lane]);
  }
  left_.clock();
  top_.clock();
  first_.clock(step_ && step_.index == 0);
  steps_.clock(step_);

  if (!step_) return;
  if (!last_step()) {
    ++step_.index;
  } else if (!last_tile()) {
    ++step_.tile;
    step_.index = 0;
  } else {
    step_ = {};
  }
}

}  // namespace inkling::tpu
