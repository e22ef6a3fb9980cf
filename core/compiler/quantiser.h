// Chooses a format for each of the network's results, and lays its weights out as the machine reads them.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "core/compiler/matrix.h"
#include "core/model/network.h"
#include "core/tpu/number.h"

namespace inkling::tpu {

/// A matrix in the weights' memory, with a tile for each eight columns. In a tile, a word holds two rows of 8
/// bits or one of 16.
struct Weights {
  int address = 0;
  int steps = 0;  ///< In a tile: one for each row, and one for the bias.
  int tile_words = 0;
  int tiles = 0;
  bool narrow = false;  ///< The rows have 8 bits.
  Format format{};
  std::optional<Format> bias{};  ///< If there is one, it is each tile's first word, and has 16 bits.

  Weights part(int first_tile, int count) const {
    Weights result = *this;
    result.address += first_tile * tile_words;
    result.tiles = count;
    return result;
  }
};

/// The embeddings of the ink and of the pen, one above the other, so that one matmul adds the two. They have
/// different steps, which these formats for the two inputs make up for.
struct Embedding {
  Weights weights;  ///< Its format is that of the products.
  Format ink, pen;
};

/// Operations are named as in core/model/network.cpp. An operation's weights are appended to `words` when
/// they are first asked for, so an image holds only what its programs read.
class Quantiser {
 public:
  Quantiser(const Model& model, std::vector<Word>& words);

  /// The finest format that holds the operation's result. Throws Error if 16 bits cannot.
  Format result(std::string_view name, int layer = Operation::kNone) const;

  /// Of a matrix product, in 8 bits. `x` is the format of what they multiply, which limits the bias's.
  Weights matrix(std::string_view name, int layer, Format x);
  Embedding embedding();
  /// A tile for each half of the tokens, in 16 bits.
  Weights position();
  /// A word for each feature: its gain in lane 0 and its bias in lane 1.
  Weights norm(std::string_view name, int layer);

 private:
  /// Calls place() only the first time for each tensor.
  template <typename Place>
  Weights once(Tensor tensor, Place place);
  Weights append(const Matrix& rows, Format format, bool narrow, const Matrix& bias = {0, 0},
                 Format bias_format = {});

  const Operation& operation(std::string_view name, int layer = Operation::kNone) const {
    return operations_[find(operations_, name, layer)];
  }

  Model model_;  // With its matrices rounded.
  std::vector<Operation> operations_;
  std::vector<double> bounds_;
  std::vector<Word>& words_;
  std::map<int, Weights> placed_;  // By the tensor's offset.
};

}  // namespace inkling::tpu
