#include "core/compiler/bounds.h"

#include <algorithm>
#include <cmath>

#include "core/compiler/matrix.h"

namespace inkling::tpu {
namespace {

/// The Euclidean length of `count` elements.
template <typename Element>
double length(int count, Element element) {
  double squares = 0;
  for (int n = 0; n < count; ++n) squares += element(n) * element(n);
  return std::sqrt(squares);
}

/// A bound on how far M stretches a vector: any norm of (M'M)^8 is at least that stretch to the 16th.
double stretch(const Matrix& matrix) {
  Matrix power = matrix.transposed() * matrix;
  const double scale = power.peak();
  if (scale == 0) return 0;
  power = power * (1 / scale);
  for (int n = 0; n < 3; ++n) power = power * power;
  const int side = power.rows();
  const double norm = length(side * side, [&](int n) { return power(n / side, n % side); });
  return std::sqrt(scale * std::sqrt(std::sqrt(std::sqrt(norm))));
}

/// A lowest and a highest value for each feature.
struct Box {
  explicit Box(int features) : low(1, features), high(1, features) {}

  double peak() const { return std::max(low.peak(), high.peak()); }

  friend Box operator+(Box a, const Box& b) {
    for (int n = 0; n < a.low.columns(); ++n) {
      a.low(0, n) += b.low(0, n);
      a.high(0, n) += b.high(0, n);
    }
    return a;
  }
  friend Box operator*(const Box& box, const Matrix& weights) {
    Box result(weights.columns());
    for (int k = 0; k < weights.rows(); ++k) {
      for (int n = 0; n < weights.columns(); ++n) {
        result.low(0, n) += std::min(box.low(0, k) * weights(k, n), box.high(0, k) * weights(k, n));
        result.high(0, n) += std::max(box.low(0, k) * weights(k, n), box.high(0, k) * weights(k, n));
      }
    }
    return result;
  }

  Matrix low, high;
};

Box around(const Matrix& rows) {
  Box box(rows.columns());
  for (int n = 0; n < rows.columns(); ++n) {
    box.low(0, n) = box.high(0, n) = rows(0, n);
    for (int row = 1; row < rows.rows(); ++row) {
      box.low(0, n) = std::min(box.low(0, n), rows(row, n));
      box.high(0, n) = std::max(box.high(0, n), rows(row, n));
    }
  }
  return box;
}

Box relu(Box box) {
  for (int n = 0; n < box.low.columns(); ++n) {
    box.low(0, n) = std::max(box.low(0, n), 0.0);
    box.high(0, n) = std::max(box.high(0, n), 0.0);
  }
  return box;
}

/// The rows that a result can have: one row of each of `choices`, plus u * ellipsoid for each ellipsoid and
/// some u of length 1 or less, plus a point of `rest`. Only `rest` loses anything in a matrix product.
struct Region {
  Box rest;
  std::vector<Matrix> choices{};
  std::vector<Matrix> ellipsoids{};

  friend Region operator*(Region region, const Matrix& weights) {
    region.rest = region.rest * weights;
    for (Matrix& rows : region.choices) rows = rows * weights;
    for (Matrix& ellipsoid : region.ellipsoids) ellipsoid = ellipsoid * weights;
    return region;
  }
  friend Region operator+(Region a, const Region& b) {
    a.rest = a.rest + b.rest;
    a.choices.insert(a.choices.end(), b.choices.begin(), b.choices.end());
    a.ellipsoids.insert(a.ellipsoids.end(), b.ellipsoids.begin(), b.ellipsoids.end());
    return a;
  }
  /// Plus any one of the rows, if there are any.
  friend Region operator+(Region region, const Matrix& rows) {
    if (rows.rows() > 0) region.choices.push_back(rows);
    return region;
  }

  Box box() const {
    Box result = rest;
    for (const Matrix& rows : choices) result = result + around(rows);
    for (const Matrix& ellipsoid : ellipsoids) {
      for (int n = 0; n < ellipsoid.columns(); ++n) {
        const double reach = length(ellipsoid.rows(), [&](int row) { return ellipsoid(row, n); });
        result.low(0, n) -= reach;
        result.high(0, n) += reach;
      }
    }
    return result;
  }

  /// The longest that some of a row's features can be, as a vector.
  double longest(int first, int count) const {
    double total =
        length(count, [&](int n) { return std::max(-rest.low(0, first + n), rest.high(0, first + n)); });
    for (const Matrix& ellipsoid : ellipsoids) total += stretch(ellipsoid.slice(first, count));
    for (const Matrix& rows : choices) {
      double most = 0;
      for (int row = 0; row < rows.rows(); ++row) {
        most = std::max(most, length(count, [&](int n) { return rows(row, first + n); }));
      }
      total += most;
    }
    return total;
  }
};

/// Every feature lies between the two.
Region between(double low, double high, int features) {
  return {around(Matrix::of(2, features, [&](int row, int /*n*/) { return row == 0 ? low : high; }))};
}

/// A ball around zero, stretched along feature n by reach(n).
template <typename Reach>
Region ball(int features, Reach reach) {
  const auto diagonal = [&](int row, int n) { return row == n ? reach(n) : 0.0; };
  return {.rest = Box(features), .ellipsoids = {Matrix::of(features, features, diagonal)}};
}

/// A score is at most the longest query times the longest key.
double highest_score(const Region& queries, const Region& keys, int head_width) {
  double most = 0;
  for (int first = 0; first < kWidth; first += head_width) {
    most = std::max(most, queries.longest(first, head_width) * keys.longest(first, head_width));
  }
  return most / std::sqrt(head_width);
}

Region result_of(const Model& model, const Operation& operation, std::span<const Region> earlier) {
  using enum Operation::Kind;
  const int features = operation.columns;
  const auto x = [&]() -> const Region& { return earlier[operation.x]; };
  const auto y = [&]() -> const Region& { return earlier[operation.y]; };
  Matrix weights(model, operation.weights);
  const Matrix bias(model, operation.bias);

  switch (operation.kind) {
    case kInk:
    case kPen:  // A row is all halves, give or take a half in each of its cells.
      return ball(features, [&](int /*n*/) { return std::sqrt(features) / 2; }) +
             Matrix::of(1, features, [](int /*row*/, int /*n*/) { return 0.5; });
    case kLinear:
      return x() * weights + bias;
    case kLabelScores:
      return x() * weights.transposed() + bias;
    case kAdd:
      return x() + y();
    case kAddWeights:
      return x() + weights;
    case kAddHint:  // Row 0 is never a hint, so let it stand for none.
      for (int n = 0; n < features; ++n) weights(0, n) = 0;
      return x() + weights;
    case kScores: {
      const double most = highest_score(x(), y(), model.config().head_width());
      return between(-most, most, features);
    }
    case kSoftmax:
      return between(0, 1, features);
    case kMix:  // A weighted mean of values stays in their box.
      return {y().box()};
    case kMean:
      return {x().box()};
    case kRelu:
      return {relu(x().box())};
    case kNorm:  // Whatever goes in, what comes out has length sqrt(64) or less before its gain and bias.
      return ball(features, [&](int n) { return weights(0, n) * std::sqrt(features); }) + bias;
  }
  return {Box(features)};
}

}  // namespace

std::vector<double> bound_results(const Model& model, std::span<const Operation> operations) {
  std::vector<Region> regions;
  std::vector<double> bounds;
  for (const Operation& operation : operations) {
    regions.push_back(result_of(model, operation, regions));
    bounds.push_back(regions.back().box().peak());
  }
  return bounds;
}

}  // namespace inkling::tpu
