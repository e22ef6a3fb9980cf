// Endless training examples: shapes as a hand would draw them, stopped part of the way.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/predictor.h"
#include "core/random.h"
#include "core/shapes/library.h"
#include "core/shapes/order.h"

namespace inkling {

struct Example {
  Grid ink;
  Grid missing;  ///< Empty if the drawing is finished.
  Label label = 0;
  Grid pen{};     ///< The last cells of the order.
  Order order{};  ///< Of the ink, or in mirror mode of the pen's side. Empty if it is withheld.
};

/// The first label of every model. It stands for figures that are no shape of the library.
inline constexpr Label kUnnamed = 0;
inline constexpr std::string_view kUnnamedLabel = "(unnamed)";

class Sampler {
 public:
  explicit Sampler(Library library);

  /// kUnnamedLabel, then the library's shapes in order.
  const std::vector<std::string>& labels() const { return labels_; }

  /// Any shape, by its weight, or an unnamed figure. Threads may share a sampler.
  Example sample(Random& random) const;
  Example sample(Label label, Random& random) const;

 private:
  Library library_;
  std::vector<std::string> labels_;
  std::vector<float> running_weights_;  // Of the shapes so far.
};

}  // namespace inkling
