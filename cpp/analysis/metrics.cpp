#include "analysis/metrics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "solvers/kernels.hpp"

namespace hyperplane {
namespace {

std::optional<double> share(Index part, Index rest) {
  if (part + rest == 0) return {};
  return static_cast<double>(part) / static_cast<double>(part + rest);
}

}  // namespace

std::optional<double> Metrics::accuracy() const {
  return share(truePositives + trueNegatives, errors());
}

std::optional<double> Metrics::precision() const {
  return share(truePositives, falsePositives);
}

std::optional<double> Metrics::recall() const {
  return share(truePositives, falseNegatives);
}

std::optional<double> Metrics::negativePrecision() const {
  return share(trueNegatives, falseNegatives);
}

std::optional<double> Metrics::negativeRecall() const {
  return share(trueNegatives, falsePositives);
}

std::optional<double> Metrics::f1() const {
  return share(2 * truePositives, errors());
}

Metrics measure(const Dataset& data, const Plane& plane) {
  Index positives = 0;
  Index correct = 0;
  Index truePositives = 0;
  double least = std::numeric_limits<double>::infinity();
  withFeatures(data.features(), [&]<int D>() {
    const Point<D> w = plane.w;
    // Without branches, because labels and errors come in no order that a processor can predict.
    for (Index row = 0; row < data.rows(); ++row) {
      const double margin = data.y[row] * score(w, plane.b, pointAt<D>(data.x, row));
      const auto isPositive = static_cast<Index>(data.y[row] > 0);
      const auto isCorrect = static_cast<Index>(margin > 0);
      positives += isPositive;
      correct += isCorrect;
      truePositives += isPositive & isCorrect;
      least = std::min(least, margin);
    }
  });

  const Index trueNegatives = correct - truePositives;
  // Adding 0 turns a margin of -0 into the 0 that JSON would give.
  const double margin = least / lengthOf(plane.w) + 0.0;
  return {.truePositives = truePositives,
          .falsePositives = data.rows() - positives - trueNegatives,
          .falseNegatives = positives - truePositives,
          .trueNegatives = trueNegatives,
          .geometricMargin = std::isfinite(margin) ? std::optional(margin) : std::nullopt};
}

}  // namespace hyperplane
