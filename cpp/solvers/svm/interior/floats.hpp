#pragma once

// The interior-point method only has to come near the optimum, so it works in single precision, at
// twice the speed.

#include "data/dataset.hpp"

namespace hyperplane::svm::interior {

using Floats = Eigen::ArrayXf;
using FloatMatrix = Eigen::MatrixXf;

// 1 or 0 for each value. Eigen's comparisons would leave vector code.
auto isPositive(const auto& values) {
  return (1e20F * values).max(0).min(1);
}

inline float dot(const Floats& one, const Floats& other) {
  return (one * other).sum();
}

inline float weightedSquare(const Floats& weights, const Floats& values) {
  return (weights * values.square()).sum();
}

inline void addTo(Floats& sum, float factor, const Floats& values) {
  sum += factor * values;
}

}  // namespace hyperplane::svm::interior
