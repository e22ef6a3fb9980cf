#include "core/tpu/text/named_matrix.h"

namespace inkling::tpu {

Slot NamedMatrix::slot(int row, int column) const {
  const int across_lanes = in_weights() ? column : row;
  const int along_words = in_weights() ? row : column;
  return {address + across_lanes / kLanes * stride() + along_words, across_lanes % kLanes};
}

void NamedMatrix::store(const DenseMatrix& values, std::span<Word> memory) const {
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const auto [word, lane] = slot(row, column);
      memory[word][lane] = format.encode(values(row, column));
    }
  }
}

DenseMatrix NamedMatrix::load(std::span<const Word> memory) const {
  DenseMatrix values(rows, columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const auto [word, lane] = slot(row, column);
      values(row, column) = format.decode(memory[word][lane]);
    }
  }
  return values;
}

}  // namespace inkling::tpu
