// All that the completer knows of the network and of what runs it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/grid/grid.h"

namespace inkling {

/// A shape's place in a model's list of labels.
using Label = int;

/// The model's label table has one more row, which scores "finished".
inline constexpr int kMaxLabels = 384;

/// How many of the cells drawn last the network is shown.
inline constexpr int kPenCells = 3;

/// A number from 0 to 1 for each cell, by Cell::index().
using Probabilities = std::array<float, kCells>;

/// The network is trained so that the cells above this probability make a thin line.
inline constexpr float kDefaultThreshold = 0.3F;

/// One pass's input. Without a hint it is a naming pass.
struct Query {
  Grid ink;
  std::optional<Label> hint;
  Grid pen{};  ///< The last kPenCells cells drawn, or none if the order is unknown.
  /// The caller can do without the faint cells and all but the best scores, which a backend may then give as
  /// next to impossible. A default query gets every value.
  bool brief = false;
};

/// One pass's output.
struct Prediction {
  /// That each cell is yet to be inked. Those of inked cells mean nothing.
  Probabilities probabilities{};
  /// From a naming pass only: the logit that the drawing is finished, and a softmax logit for each label.
  float finished = 0;
  std::array<float, kMaxLabels> scores{};
};

class Predictor {
 public:
  virtual ~Predictor() = default;

  virtual const std::vector<std::string>& labels() const = 0;

  /// One pass for each query, into as many predictions. Throws Error.
  virtual void predict(std::span<const Query> queries, std::span<Prediction> predictions) = 0;
};

}  // namespace inkling
