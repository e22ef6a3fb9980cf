#include "app/state/inspection/small_product.h"

#include "app/state/inspection/chip_replay.h"
#include "app/state/inspection/textbook_replay.h"

namespace inkling::inspection {
namespace {

using textbook::Matrix;

/// Digits from 1 to 9, which differ from their neighbours', so that each is easy to follow.
Matrix digits(int first, int down, int across) {
  constexpr int kSide = SmallProduct::kLongestSide;
  Matrix matrix{kSide, kSide, {}};
  for (int n = 0; n < kSide * kSide; ++n)
    matrix.values.push_back(1 + (first + n / kSide * down + n % kSide * across) % 9);
  return matrix;
}

Matrix corner(const Matrix& matrix, int rows, int columns) {
  const auto within = [](int size) { return std::clamp(size, 1, SmallProduct::kLongestSide); };
  Matrix part{within(rows), within(columns), {}};
  for (int n = 0; n < part.rows * part.columns; ++n)
    part.values.push_back(matrix(n / part.columns, n % part.columns));
  return part;
}

std::string literal(const Matrix& matrix) {
  std::string text = "[";
  for (int row = 0; row < matrix.rows; ++row) {
    text += "\n ";
    for (int column = 0; column < matrix.columns; ++column) text += ' ' + std::to_string(matrix(row, column));
  }
  return text + "]\n";
}

}  // namespace

SmallProduct::SmallProduct() : all_a_(digits(0, 4, 1)), all_b_(digits(1, 1, 4)) { resize(3, 4, 3); }

void SmallProduct::resize(int rows, int depth, int columns) {
  a_ = corner(all_a_, rows, depth);
  b_ = corner(all_b_, depth, columns);
}

void SmallProduct::set_entry(bool of_b, Place place, int value) {
  (of_b ? all_b_ : all_a_)(place.row, place.column) = std::clamp(value, -kLargestEntry, kLargestEntry);
  resize(a_.rows, a_.columns, b_.columns);
}

void SmallProduct::choose_array(std::optional<Dataflow> dataflow, int side) {
  dataflow_ = dataflow;
  side_ = std::clamp(side, textbook::kMinSide, textbook::kMaxSide);
}

std::string SmallProduct::source() const {
  std::string text = "input A = " + literal(a_) + "weights B = " + literal(b_) + "output C " +
                     std::to_string(a_.rows) + 'x' + std::to_string(b_.columns) + "\n\n";
  if (a_.rows <= tpu::kLanes) return text + "matmul C = A * B\n";
  static_assert(kLongestSide <= 2 * tpu::kLanes);
  return text + "matmul C[0:8] = A[0:8] * B\nmatmul C[8:] = A[8:] * B\n";
}

std::shared_ptr<const Replay> SmallProduct::replay() const {
  if (dataflow_) return std::make_shared<TextbookReplay>(textbook::Array(side_, *dataflow_, a_, b_));
  tpu::Assembly assembly = tpu::assemble(source());
  auto image = std::make_shared<tpu::Image>(*assembly.image);
  for (tpu::Note& note : image->notes)
    note.part.clear();  // The text is not on show, so its lines mean nothing.
  assembly.image = image;
  return std::make_shared<ChipReplay>(assembly, 0);
}

}  // namespace inkling::inspection
