#include "core/completer/scorer_fit.h"

#include <Eigen/Core>

#include "core/completer/worth.h"
#include "core/shapes/sampler.h"

namespace inkling {
namespace {

constexpr int kBatch = 64;  // Drawings.
constexpr float kRate = 0.004F;
constexpr float kDecay = 0.07F;
constexpr int kHidden = Scorer::kHidden;

using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;

/// One drawing's candidates: a column of features for each, and what each turned out to be worth.
struct Ranking {
  Matrix features;
  Vector worths;
};

/// Pixel art is a small part of what the sampler makes, and has the most kinds of candidate to tell apart. So
/// a share of the rest is passed over.
Example next_example(const Sampler& sampler, Random& random) {
  for (;;) {
    Example example = sampler.sample(random);
    if (is_pixel_art(example.ink | example.missing) || random.chance(tuning::kFreehandKept)) return example;
  }
}

Ranking ranking_of(const Example& example, const Catalogue& catalogue, Predictor& predictor) {
  const Guesses guesses(predictor, catalogue, example.ink, {.order = example.order});
  const Ink ink(example.ink, example.order);
  const std::vector<Candidate> candidates = propose(guesses, ink);
  const std::vector<Features> features = describe(candidates, guesses, ink);
  Ranking ranking{Matrix(kFeatures, candidates.size()), Vector(candidates.size())};
  for (int i = 0; i < std::ssize(candidates); ++i) {
    ranking.features.col(i) = Vector::Map(features[i].data(), kFeatures);
    ranking.worths[i] = worth(candidates[i].cells, example.ink, example.missing);
    if (!candidates[i].cells.empty() && candidates[i].guess->label != example.label)
      ranking.worths[i] *= tuning::kWorthIfMisnamed;
  }
  return ranking;
}

/// Each feature's mean, and one over its standard deviation.
std::pair<Vector, Vector> moments(const std::vector<Ranking>& rankings) {
  Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(kFeatures);
  Eigen::ArrayXd squares = sum;
  double count = 0;
  for (const Ranking& ranking : rankings) {
    sum += ranking.features.rowwise().sum().array().cast<double>();
    squares += ranking.features.rowwise().squaredNorm().array().cast<double>();
    count += static_cast<double>(ranking.worths.size());
  }
  const Eigen::ArrayXd mean = sum / count;
  return {mean.cast<float>(), (squares / count - mean.square()).max(0.01).rsqrt().cast<float>()};
}

/// Adds the gradient of -sum(worth * log softmax(score)). That is least where each candidate's softmax is in
/// proportion to its expected worth. The columns are the scorer's weights, then its bias and its output.
void add_gradient(const Matrix& parameters, const Ranking& ranking, Matrix& gradient) {
  const auto output = parameters.col(kFeatures + 1);
  const Matrix hidden =
      ((parameters.leftCols(kFeatures) * ranking.features).colwise() + parameters.col(kFeatures)).cwiseMax(0);
  const Vector scores = hidden.transpose() * output;
  const Vector odds = (scores.array() - scores.maxCoeff()).max(-30).exp();
  const Vector by_score = odds * (ranking.worths.sum() / odds.sum()) - ranking.worths;
  const Matrix by_hidden = (hidden.array() > 0).select(output * by_score.transpose(), 0);
  gradient.leftCols(kFeatures).noalias() += by_hidden * ranking.features.transpose();
  gradient.col(kFeatures) += by_hidden.rowwise().sum();
  gradient.col(kFeatures + 1) += hidden * by_score;
}

/// By AdamW, at a rate that falls to zero.
Matrix descend(const std::vector<Ranking>& rankings, int epochs, Random& random) {
  Matrix parameters = Matrix::NullaryExpr(kHidden, kFeatures + 2, [&] { return random.normal(0.1F); });
  Matrix first = Matrix::Zero(kHidden, kFeatures + 2);
  Matrix second = first;
  const int count = static_cast<int>(rankings.size());
  const int steps = 1 + epochs * (count / kBatch);
  for (int step = 0; step < steps; ++step) {
    Matrix gradient = Matrix::Zero(kHidden, kFeatures + 2);
    for (int i = 0; i < kBatch; ++i) add_gradient(parameters, rankings[random.below(count)], gradient);
    first = 0.9F * first + 0.1F * gradient;
    second = 0.99F * second + 0.01F * gradient.cwiseAbs2();
    const float rate = kRate * (1 - static_cast<float>(step) / static_cast<float>(steps));
    parameters.array() -=
        rate * (first.array() / (second.array() + 1e-8F).sqrt() + kDecay * parameters.array());
  }
  return parameters;
}

}  // namespace

Scorer fit_scorer(const Library& library, Predictor& predictor, const ScorerRecipe& recipe,
                  const std::function<void(int)>& progress) {
  const Catalogue catalogue(library);
  const Sampler sampler(library);
  Random random(recipe.seed);
  std::vector<Ranking> rankings;
  for (int done = 1; done <= recipe.drawings; ++done) {
    rankings.push_back(ranking_of(next_example(sampler, random), catalogue, predictor));
    if (progress) progress(done);
  }
  const auto [mean, scale] = moments(rankings);
  for (Ranking& ranking : rankings)
    ranking.features = scale.asDiagonal() * (ranking.features.colwise() - mean);
  const Matrix parameters = descend(rankings, recipe.epochs, random);

  // The standardising is folded into the weights.
  const Matrix weights = parameters.leftCols(kFeatures) * scale.asDiagonal();
  Scorer scorer;
  for (int feature = 0; feature < kFeatures; ++feature)
    Vector::Map(scorer.weights[feature].data(), kHidden) = weights.col(feature);
  Vector::Map(scorer.bias.data(), kHidden) = parameters.col(kFeatures) - weights * mean;
  Vector::Map(scorer.output.data(), kHidden) = parameters.col(kFeatures + 1);
  return scorer;
}

}  // namespace inkling
