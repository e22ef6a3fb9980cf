// What a completion must agree with, laid out for quick look-up: the ink, and the network's probabilities.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/grid/raster.h"
#include "core/model/predictor.h"
#include "core/shapes/point.h"

namespace inkling {

/// The negative log of a probability.
inline float surprise(float probability) { return -std::log(probability + 1e-6F); }

/// Points with each coordinate in an array of its own, so that loops over them vectorise.
struct Cloud {
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> weight;

  void add(Point point, float its_weight);
  int size() const { return static_cast<int>(x.size()); }
  Point operator[](int at) const { return {x[at], y[at]}; }
};

class Ink {
 public:
  /// The grid must not be empty. The order counts only if it is that of all the ink.
  explicit Ink(const Grid& grid, std::span<const Cell> order = {});

  const Grid& grid() const { return grid_; }
  const Box& box() const { return box_; }
  const Grid& silhouette() const { return silhouette_; }
  int size() const { return cloud_.size(); }
  /// Whether it is areas, rather than lines or a tangle of them.
  bool filled() const { return filled_; }
  /// Whether the cloud is in the order drawn.
  bool ordered() const { return ordered_; }
  const Cloud& cloud() const { return cloud_; }
  /// The cells at which a line stops.
  const std::vector<Cell>& ends() const { return ends_; }

  /// The centre of the inked cell nearest to the point, to within half a cell.
  Point nearest(Point point) const {
    const auto step = [](float at) { return std::clamp(static_cast<int>(2 * at + 1), 0, kSteps - 1); };
    return nearest_[step(point.y) * kSteps + step(point.x)];
  }

 private:
  static constexpr int kSteps = 2 * kSide;

  Grid grid_;
  Box box_;
  Grid silhouette_;
  bool filled_;
  bool ordered_;
  Cloud cloud_;
  std::vector<Cell> ends_;
  std::array<Point, kSteps * kSteps> nearest_;
};

/// One pass's probabilities, seen as a landscape whose ridges are the likely lines.
class Heat {
 public:
  Heat(const Probabilities& probabilities, const Grid& ink);

  /// Zero on ink.
  float at(Cell cell) const { return probabilities_[cell.index()]; }
  const Probabilities& probabilities() const { return probabilities_; }
  /// How many more cells the network expects.
  float mass() const { return mass_; }
  /// The likeliest cells, weighted by their probabilities.
  const Cloud& peaks() const { return peaks_; }

  struct Slope {
    Point top;       ///< The centre of the probability around a cell.
    float line = 0;  ///< Roughly, the chance that a line passes within a cell of it.
  };
  const Slope& slope(Point point) const { return slopes_[nearest_cell(clamped_to_grid(point)).index()]; }

  /// The F1 that the cells can expect against what is missing, if being one cell off is forgiven.
  float agreement(const Grid& cells) const;

 private:
  Probabilities probabilities_{};
  float mass_ = 0;
  Cloud peaks_;
  std::array<Slope, kCells> slopes_;
};

}  // namespace inkling
