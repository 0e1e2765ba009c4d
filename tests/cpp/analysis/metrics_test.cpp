#include "analysis/metrics.hpp"

#include <doctest.h>

#include <limits>

#include "analysis/curves.hpp"
#include "analysis/matrices.hpp"
#include "data/validity.hpp"
#include "solvers/kernels.hpp"
#include "solvers/solve.hpp"
#include "support/problems.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;
using doctest::Approx;

namespace {

// The chance that a positive outscores a negative, with ties counting half.
double pairwiseAuc(const Vector& scores, const Vector& labels) {
  double wins = 0;
  double pairs = 0;
  for (Index i = 0; i < scores.size(); ++i) {
    for (Index j = 0; j < scores.size(); ++j) {
      if (labels[i] <= labels[j]) continue;
      wins += scores[i] == scores[j] ? 0.5 : static_cast<double>(scores[i] > scores[j]);
      ++pairs;
    }
  }
  return wins / pairs;
}

}  // namespace

TEST_CASE("ratios follow from the four counts") {
  const Metrics metrics{
      .truePositives = 45, .falsePositives = 3, .falseNegatives = 5, .trueNegatives = 41};
  CHECK(metrics.accuracy().value_or(0) == Approx(0.9149).epsilon(1e-4));
  CHECK(metrics.precision() == 0.9375);
  CHECK(metrics.recall() == 0.9);
  CHECK(metrics.negativePrecision() == 41.0 / 46);
  CHECK(metrics.negativeRecall() == 41.0 / 44);
  CHECK(metrics.f1() == 90.0 / 98);
}

TEST_CASE("a ratio of nothing is empty") {
  const Metrics metrics{.falseNegatives = 2, .trueNegatives = 3};
  CHECK_FALSE(metrics.precision());
  CHECK(metrics.f1() == 0);
  CHECK_FALSE(Metrics{}.accuracy());
}

TEST_CASE("a score of zero is an error for either class") {
  const Dataset data = datasetOf({{0}, {0}, {3}, {-1}, {2}}, {1, -1, 1, -1, -1});
  const Metrics metrics = measure(data, {vectorOf({4}), 0});
  CHECK(metrics.truePositives == 1);
  CHECK(metrics.falseNegatives == 1);
  CHECK(metrics.trueNegatives == 1);
  CHECK(metrics.falsePositives == 2);
  CHECK(metrics.geometricMargin == -2);
  CHECK(measure(data, {vectorOf({1e-200}), 0}).geometricMargin == -2);
  CHECK_FALSE(measure(data, {vectorOf({0}), 1}).geometricMargin);
}

TEST_CASE("tied scores make a diagonal of the ROC curve") {
  const Roc roc = rocCurve(vectorOf({3, 1, 1, 0}), vectorOf({1, 1, -1, -1}));
  CHECK(roc.falsePositiveRates == std::vector<double>{0, 0, 0.5, 1});
  CHECK(roc.truePositiveRates == std::vector<double>{0, 0.5, 1, 1});
  CHECK(roc.auc == 0.875);
}

TEST_CASE("the histogram and the ROC curve agree with counting") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Dataset data = randomProblem(seed);
    const Plane plane{Vector::Unit(data.features(), 0), seed % 3 == 0 ? 9.0 : 0.0};
    const Dataset rounded{data.x.array().round(), data.y};
    const Vector values = scores(rounded.x, plane);
    CHECK(rocCurve(values, data.y).auc == Approx(pairwiseAuc(values, data.y)));

    const Histogram bins = scoreHistogram(values, data.y);
    const Index below = (bins.edges.array() < 0).count();
    const Metrics metrics = measure(rounded, plane);
    CHECK(bins.edges[below] == 0);
    CHECK(bins.positive.head(below).sum() == metrics.falseNegatives);
    CHECK(bins.negative.head(below).sum() == metrics.trueNegatives);
    CHECK(bins.positive.sum() + bins.negative.sum() == data.rows());
  }
}

TEST_CASE("a long ROC curve is thinned, and keeps its area") {
  const Dataset data = gaussianProblem(1, 5000, 1);
  const Roc roc = rocCurve(data.x.col(0), data.y);
  const auto& across = roc.falsePositiveRates;
  const auto& up = roc.truePositiveRates;
  double area = 0;
  for (std::size_t i = 1; i < up.size(); ++i) {
    area += (across[i] - across[i - 1]) * (up[i] + up[i - 1]) / 2;
  }
  CHECK(up.size() < 600);
  CHECK(area == Approx(roc.auc).epsilon(1e-3));
}

TEST_CASE("the pseudo-inverse inverts Y, and its row sums are the least-squares plane") {
  const Dataset data = gaussianProblem(2, 9, 3);
  const auto [samples, pseudoInverse] = leastSquaresMatrices(data);
  CHECK(pseudoInverse.lazyProduct(samples).isIdentity(1e-10));
  const Plane plane = solve("least-squares", data, {}).plane;
  CHECK(relativeError(pseudoInverse.rowwise().sum(), augmented(plane)) < 1e-10);
}

TEST_CASE("a bad value or label is found wherever it lies") {
  const std::vector<double> good{1, -1, 1, 1, -1, 1, 1};
  CHECK(allWithin(good, 1));
  CHECK(labelBalance(good) == 3);
  for (const double bad : {std::nan(""), -std::numeric_limits<double>::infinity(), 1.5}) {
    for (std::size_t at = 0; at < good.size(); ++at) {
      std::vector<double> values = good;
      values[at] = bad;
      CHECK_FALSE(allWithin(values, 1));
      CHECK_FALSE(labelBalance(values));
    }
  }
}
