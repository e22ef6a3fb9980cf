#include "core/tpu/matmul/tiling.h"

#include "core/tpu/assembler.h"
#include "core/tpu/text/named_matrix.h"

namespace inkling::tpu {
namespace {

constexpr int kOutputTiles = (kActivationWords - kOutputWord) / kLanes;
static_assert(kOutputTiles * kPieceDepth <= kWeightWords);

DenseMatrix part(const DenseMatrix& matrix, int first_row, int rows, int first_column, int columns) {
  DenseMatrix result(std::min(rows, matrix.rows - first_row),
                     std::min(columns, matrix.columns - first_column));
  for (int row = 0; row < result.rows; ++row) {
    for (int column = 0; column < result.columns; ++column)
      result(row, column) = matrix(first_row + row, first_column + column);
  }
  return result;
}

NamedMatrix placed(Role role, int rows, int columns, int address = 0) {
  return {.name = {}, .role = role, .rows = rows, .columns = columns, .address = address};
}

/// One block of B in the weights, with a program for each number of A's bands that a run can take.
class Piece {
 public:
  Piece(const DenseMatrix& b, int shift) : depth_(b.rows), columns_(b.columns) {
    const NamedMatrix weights = placed(Role::kWeights, depth_, columns_);
    image_->weights.resize(weights.words());
    weights.store(b, image_->weights);
    const int tiles = bands_for(columns_);
    const int most_bands = std::min(kOutputTiles / tiles, kOutputWord / input(1).words());
    for (int rows = kLanes; rows <= most_bands * kLanes; rows += kLanes) {
      Assembler assembler(*image_);
      for (int row = 0; row < rows; row += kLanes) {
        assembler.append({.opcode = Opcode::kMatmul,
                          .x = input(rows).slot(row, 0).word,
                          .source = Source::kWeights,
                          .out = output(rows).slot(row, 0).word,
                          .length = weights.stride(),
                          .count = tiles,
                          .w_step = weights.stride(),
                          .out_step = kLanes,
                          .shift = shift});
      }
      assembler.finish(std::to_string(rows) + " rows", input(rows).words() * sizeof(Word),
                       output(rows).words() * kLanes, false);
    }
  }

  std::shared_ptr<const Image> image() const { return image_; }
  int most_rows() const { return static_cast<int>(image_->programs.size()) * kLanes; }

  /// The device must hold the image.
  std::optional<DenseMatrix> multiply(const DenseMatrix& a, Device& device, Work& work) const {
    std::vector<Word> memory(input(a.rows).words());
    input(a.rows).store(a, memory);
    const Bytes bytes = to_bytes(memory);
    const Run run = device.run(image_->programs[bands_for(a.rows) - 1], {&bytes, 1}).front();
    ++work.runs;
    work.cycles += run.cycles;
    if (run.saturations > 0) return std::nullopt;
    memory.resize(kActivationWords);
    for (int n = 0; 2 * n < std::ssize(run.output); ++n)
      memory[kOutputWord + n / kLanes][n % kLanes] = value_at(run.output, n);
    return output(a.rows).load(memory);
  }

 private:
  NamedMatrix input(int rows) const { return placed(Role::kInput, rows, depth_); }
  NamedMatrix output(int rows) const { return placed(Role::kOutput, rows, columns_, kOutputWord); }

  int depth_;
  int columns_;
  std::shared_ptr<Image> image_ = std::make_shared<Image>();
};

void add_at(const DenseMatrix& block, int first_row, int first_column, DenseMatrix& total) {
  for (int row = 0; row < block.rows; ++row) {
    for (int column = 0; column < block.columns; ++column)
      total(first_row + row, first_column + column) += block(row, column);
  }
}

}  // namespace

std::optional<DenseMatrix> tiled_product(const DenseMatrix& a, const DenseMatrix& b, int shift,
                                         Device& device, Work& work) {
  constexpr int kPieceColumns = kOutputTiles * kLanes;
  DenseMatrix c(a.rows, b.columns);
  for (int term = 0; term < b.rows; term += kPieceDepth) {
    for (int column = 0; column < b.columns; column += kPieceColumns) {
      const Piece piece(part(b, term, kPieceDepth, column, kPieceColumns), shift);
      device.load(piece.image());
      for (int row = 0; row < a.rows; row += piece.most_rows()) {
        const auto block = piece.multiply(part(a, row, piece.most_rows(), term, kPieceDepth), device, work);
        if (!block) return std::nullopt;
        add_at(*block, row, column, c);
      }
    }
  }
  return c;
}

}  // namespace inkling::tpu
