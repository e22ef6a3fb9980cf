#include "core/completer/evidence.h"

#include <algorithm>
#include <numeric>

#include "core/completer/tuning.h"
#include "core/grid/field.h"
#include "core/grid/region.h"
#include "core/shapes/order.h"

namespace inkling {
namespace {

using namespace tuning;

/// It has no neighbour, or one, or two that lie side by side.
bool is_end(const Grid& grid, Cell cell) {
  const std::uint8_t around = neighbours(grid, cell);
  return std::popcount(around) <= 1 || (std::popcount(around) == 2 && (around & std::rotl(around, 1)) != 0);
}

}  // namespace

void Cloud::add(Point point, float its_weight) {
  x.push_back(point.x);
  y.push_back(point.y);
  weight.push_back(its_weight);
}

Ink::Ink(const Grid& grid, std::span<const Cell> order)
    : grid_(grid),
      box_(bounds(grid)),
      silhouette_(inkling::silhouette(grid)),
      filled_(blots(grid).count() > kLeastBlots * grid.count()),
      ordered_(std::ssize(order) == grid.count() && grid_of(order) == grid) {
  for (const Cell cell : ordered_ ? Order(order.begin(), order.end()) : grid.cells()) {
    cloud_.add(centre_of(cell), 1);
    if (is_end(grid, cell)) ends_.push_back(cell);
  }
  for (int row = 0; row < kSteps; ++row) {
    // In quarters of a cell. The low byte carries the cell's number through the search for the least.
    std::array<int, kSteps> least;
    least.fill(1 << 30);
    for (int i = 0; i < cloud_.size(); ++i) {
      const int down = 2 * row - 1 - 4 * static_cast<int>(cloud_.y[i]);
      const int left = 1 + 4 * static_cast<int>(cloud_.x[i]);
      for (int column = 0; column < kSteps; ++column) {
        const int across = 2 * column - left;
        least[column] = std::min(least[column], (across * across + down * down) << 8 | i);
      }
    }
    for (int column = 0; column < kSteps; ++column)
      nearest_[row * kSteps + column] = cloud_[least[column] & 255];
  }
}

Heat::Heat(const Probabilities& probabilities, const Grid& ink) {
  for (int i = 0; i < kCells; ++i) probabilities_[i] = ink.test(Cell::at(i)) ? 0 : probabilities[i];
  mass_ = std::accumulate(probabilities_.begin(), probabilities_.end(), 0.0F);

  std::vector<int> likely;
  for (int i = 0; i < kCells; ++i) {
    if (probabilities_[i] > kLowestPeak) likely.push_back(i);
  }
  if (std::ssize(likely) > kMostPeaks) {
    std::ranges::nth_element(likely, likely.begin() + kMostPeaks, std::greater{},
                             [&](int i) { return probabilities_[i]; });
    likely.resize(kMostPeaks);
  }
  for (const int i : likely) peaks_.add(centre_of(Cell::at(i)), probabilities_[i]);

  // Squaring the probabilities moves their centre from the middle of a slope towards its top.
  Field squares;
  Field moments_x;
  Field moments_y;
  for (int i = 0; i < kCells; ++i) {
    squares[i] = probabilities_[i] * probabilities_[i] + 1e-7F;
    moments_x[i] = squares[i] * static_cast<float>(Cell::at(i).x);
    moments_y[i] = squares[i] * static_cast<float>(Cell::at(i).y);
  }
  const Field sums = summed_around(probabilities_);
  for (Field* field : {&squares, &moments_x, &moments_y}) *field = summed_around(*field);
  for (int i = 0; i < kCells; ++i) {
    slopes_[i] = {Point{moments_x[i], moments_y[i]} * (1 / squares[i]),
                  std::min(sums[i] / kCellsOfALine, 1.0F)};
  }
}

float Heat::agreement(const Grid& cells) const {
  float right = 0;
  float found = 0;
  for_each_cell(cells, [&](Cell cell) { right += slopes_[cell.index()].line; });
  for_each_cell(dilated(cells), [&](Cell cell) { found += at(cell); });
  return 2 * std::min(right, found) / (static_cast<float>(cells.count()) + mass_ + 1e-6F);
}

}  // namespace inkling
