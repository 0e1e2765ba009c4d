#pragma once

#include <optional>

#include "data/dataset.hpp"

namespace hyperplane {

// A score of exactly 0 is an error for either class. A ratio with a zero denominator is empty.
struct Metrics {
  Index truePositives = 0;
  Index falsePositives = 0;
  Index falseNegatives = 0;
  Index trueNegatives = 0;
  std::optional<double> geometricMargin;  // The least y·f(x) / ‖w‖.

  [[nodiscard]] Index errors() const { return falsePositives + falseNegatives; }
  [[nodiscard]] std::optional<double> accuracy() const;
  [[nodiscard]] std::optional<double> precision() const;
  [[nodiscard]] std::optional<double> recall() const;
  [[nodiscard]] std::optional<double> negativePrecision() const;
  [[nodiscard]] std::optional<double> negativeRecall() const;
  [[nodiscard]] std::optional<double> f1() const;
};

Metrics measure(const Dataset& data, const Plane& plane);

}  // namespace hyperplane
