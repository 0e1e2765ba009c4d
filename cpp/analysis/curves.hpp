#pragma once

#include <vector>

#include "data/dataset.hpp"

namespace hyperplane {

// Both take the finite scores of rows of both classes.

// About thirty equal bins, with an edge at 0. A score of 0 counts on its class's wrong side.
struct Histogram {
  Vector edges;
  Vector positive;
  Vector negative;
};

Histogram scoreHistogram(const Vector& scores, const Vector& labels);

// From (0, 0) to (1, 1), thinned to a few hundred corners. Tied scores make a diagonal.
struct Roc {
  std::vector<double> falsePositiveRates;
  std::vector<double> truePositiveRates;
  double auc = 0;  // Of the whole curve.
};

Roc rocCurve(const Vector& scores, const Vector& labels);

}  // namespace hyperplane
