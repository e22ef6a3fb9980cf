// The systolic array of the textbooks, which computes C = A x B a clock at a time. It is not our chip: a cell
// multiplies and adds in one clock, sums never overflow, and each tile leaves the array before the next
// enters.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/tpu/dataflow.h"

namespace inkling::textbook {

inline constexpr int kMinSide = 2;
inline constexpr int kMaxSide = 16;

/// Whole numbers, row by row.
struct Matrix {
  int rows = 0;
  int columns = 0;
  std::vector<std::int64_t> values;

  bool holds(int row, int column) const { return row < rows && column < columns; }
  std::int64_t& operator()(int row, int column) { return values[row * columns + column]; }
  std::int64_t operator()(int row, int column) const { return values[row * columns + column]; }

  friend bool operator==(const Matrix&, const Matrix&) = default;
};

/// A number on its way, and its place in A, B or C. A tile that overhangs a matrix is padded with zeros,
/// whose places the matrix does not hold.
struct Entry {
  std::int64_t value = 0;
  int row = 0;
  int column = 0;
};

/// Numbers read from memory.
struct Reads {
  std::int64_t a = 0;
  std::int64_t b = 0;
  std::int64_t c = 0;  ///< Partial sums, read back so that a later weight-stationary tile can add to them.

  std::int64_t total() const { return a + b + c; }
};

/// A plain value: copy it to keep a cycle.
class Array {
 public:
  /// A cell's registers, after a clock.
  struct Cell {
    std::optional<Entry> a;    ///< Came from the left.
    std::optional<Entry> b;    ///< Came from above. In a weight-stationary array it then stays.
    std::optional<Entry> sum;  ///< With a x b in it. In a weight-stationary array it then moves down.

    bool multiplying() const { return a && b; }
  };

  /// Throws Error if the side is out of range, or the matrices cannot be multiplied.
  Array(int side, Dataflow dataflow, Matrix a, Matrix b);

  /// One clock. It does nothing once the product is done.
  void step();
  void run();
  bool done() const { return tile_ == tiles() - 1 && tile_done_; }

  int side() const { return side_; }
  Dataflow dataflow() const { return dataflow_; }
  const Matrix& a() const { return a_; }
  const Matrix& b() const { return b_; }
  /// The sums that have been written so far.
  const Matrix& c() const { return c_; }
  /// Whether that entry of C has all its terms.
  bool finished(int row, int column) const { return terms_(row, column) == a_.columns; }

  const Cell& cell(int row, int column) const { return cells_[row * side_ + column]; }
  /// What enters at an edge `ahead` clocks from now, in this tile. 1 is the next clock. Each lane starts a
  /// clock after the one before it, which is the skew.
  std::optional<Entry> from_left(int row, int ahead = 1) const;
  std::optional<Entry> from_top(int column, int ahead = 1) const;

  std::int64_t cycles() const { return cycles_; }
  int tile() const { return tile_; }  ///< From 0.
  int tiles() const;
  /// So far, without the padding.
  std::int64_t macs() const { return macs_; }
  const Reads& reads() const { return reads_; }
  /// What a lone multiplier would have read for the same work: both operands, every time.
  std::int64_t naive_reads() const { return 2 * macs_; }

 private:
  bool weights_stay() const { return dataflow_ == Dataflow::kWeightStationary; }
  Cell& at(int row, int column) { return cells_[row * side_ + column]; }
  /// Where the tile starts: in C if the sums stay, and in B if the weights do.
  int first_row() const;
  int first_column() const;

  void move_operands();
  void add_in_place();
  void add_downwards();
  /// The cell's product, added to the sum so far.
  Entry multiply_add(const Entry& a, const Entry& b, const std::optional<Entry>& sum);
  void write(const Entry& sum, int terms);

  int side_;
  Dataflow dataflow_;
  Matrix a_;
  Matrix b_;
  Matrix c_;
  Matrix terms_;  ///< How many each entry of C has.
  std::vector<Cell> cells_;

  int tile_ = 0;
  int clock_ = 0;  ///< Within the tile.
  bool tile_done_ = false;
  std::int64_t cycles_ = 0;
  std::int64_t macs_ = 0;
  Reads reads_;
};

}  // namespace inkling::textbook
