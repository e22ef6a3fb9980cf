#include "core/tpu/textbook/textbook_array.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/error.h"

namespace inkling::textbook {
namespace {

int tiles_across(int length, int side) { return (length + side - 1) / side; }

Entry entry_of(const Matrix& matrix, int row, int column) {
  return {matrix.holds(row, column) ? matrix(row, column) : 0, row, column};
}

/// Padding is made at the edge, and costs no read.
int reads_for(const std::optional<Entry>& entry, const Matrix& matrix) {
  return entry && matrix.holds(entry->row, entry->column) ? 1 : 0;
}

}  // namespace

Array::Array(int side, Dataflow dataflow, Matrix a, Matrix b)
    : side_(side), dataflow_(dataflow), a_(std::move(a)), b_(std::move(b)) {
  if (side < kMinSide || side > kMaxSide) {
    throw Error("the textbook array's side must be from " + std::to_string(kMinSide) + " to " +
                std::to_string(kMaxSide) + ", not " + std::to_string(side));
  }
  if (a_.values.empty() || b_.values.empty()) throw Error("a matrix needs at least one number");
  if (a_.columns != b_.rows) {
    throw Error("A has " + std::to_string(a_.columns) + " columns, so B needs as many rows, and it has " +
                std::to_string(b_.rows));
  }
  c_ = terms_ = {a_.rows, b_.columns, std::vector<std::int64_t>(a_.rows * b_.columns)};
  cells_.resize(side * side);
}

int Array::tiles() const {
  return tiles_across(weights_stay() ? b_.rows : a_.rows, side_) * tiles_across(b_.columns, side_);
}

int Array::first_row() const { return tile_ / tiles_across(b_.columns, side_) * side_; }

int Array::first_column() const { return tile_ % tiles_across(b_.columns, side_) * side_; }

std::optional<Entry> Array::from_left(int row, int ahead) const {
  // Stationary weights go in first. The first of A enters in the clock that brings them to their cells.
  const int step = clock_ + ahead - 1 - row - (weights_stay() ? side_ - 1 : 0);
  if (step < 0 || step >= (weights_stay() ? a_.rows : a_.columns)) return std::nullopt;
  return weights_stay() ? entry_of(a_, step, first_row() + row) : entry_of(a_, first_row() + row, step);
}

std::optional<Entry> Array::from_top(int column, int ahead) const {
  const int clock = clock_ + ahead - 1;
  if (weights_stay()) {  // The bottom row's weight has the furthest to go, so it is the first.
    if (clock >= side_) return std::nullopt;
    return entry_of(b_, first_row() + side_ - 1 - clock, first_column() + column);
  }
  const int step = clock - column;
  if (step < 0 || step >= b_.rows) return std::nullopt;
  return entry_of(b_, step, first_column() + column);
}

void Array::step() {
  if (done()) return;
  if (std::exchange(tile_done_, false)) {
    ++tile_;
    clock_ = 0;
    std::ranges::fill(cells_, Cell{});
  }
  move_operands();
  weights_stay() ? add_downwards() : add_in_place();
  ++clock_;
  ++cycles_;
}

void Array::run() {
  while (!done()) step();
}

/// From the far corner back, so that each cell takes what its neighbours held before this clock.
void Array::move_operands() {
  const bool b_moves = !weights_stay() || clock_ < side_;
  for (int row = side_ - 1; row >= 0; --row) {
    for (int column = side_ - 1; column >= 0; --column) {
      Cell& here = at(row, column);
      here.a = column > 0 ? cell(row, column - 1).a : from_left(row);
      if (b_moves) here.b = row > 0 ? cell(row - 1, column).b : from_top(column);
      if (column == 0) reads_.a += reads_for(here.a, a_);
      if (row == 0 && b_moves) reads_.b += reads_for(here.b, b_);
    }
  }
}

void Array::add_in_place() {
  for (Cell& here : cells_) {
    if (!here.a || !here.b) continue;
    const Entry sum = multiply_add(*here.a, *here.b, here.sum);
    here.sum = sum;
    if (here.b->row < b_.rows - 1) continue;
    write(sum, b_.rows);
    tile_done_ = &here == &cells_.back();
  }
}

void Array::add_downwards() {
  for (int column = 0; column < side_; ++column) {
    if (const std::optional<Entry>& leaving = cell(side_ - 1, column).sum) {
      write(*leaving, std::min(side_, b_.rows - first_row()));
      tile_done_ = column == side_ - 1 && leaving->row == a_.rows - 1;
    }
    for (int row = side_ - 1; row >= 0; --row) {
      Cell& here = at(row, column);
      here.sum.reset();
      if (here.a && here.b)
        here.sum = multiply_add(*here.a, *here.b, row > 0 ? cell(row - 1, column).sum : std::nullopt);
    }
  }
}

Entry Array::multiply_add(const Entry& a, const Entry& b, const std::optional<Entry>& sum) {
  if (a_.holds(a.row, a.column) && b_.holds(b.row, b.column)) ++macs_;
  return {sum.value_or(Entry{}).value + a.value * b.value, a.row, b.column};
}

void Array::write(const Entry& sum, int terms) {
  if (!c_.holds(sum.row, sum.column)) return;
  if (terms_(sum.row, sum.column) > 0) ++reads_.c;
  c_(sum.row, sum.column) += sum.value;
  terms_(sum.row, sum.column) += terms;
}

}  // namespace inkling::textbook
