#pragma once

#include <Eigen/Cholesky>

#include "solvers/scatter.hpp"

namespace hyperplane {

struct LabelRegression {
  Plane plane;           // w is zero if the class means are equal but for rounding.
  double explained = 0;  // Σ (f - mean y)²
  double residual = 0;   // Σ (f - y)²
  double positives = 0;
};

// The pseudo-inverse of (x, 1), behind least squares, Fisher and Ho-Kashyap. Of the planes that fit
// equally well it gives the one with the shortest w. The data must outlive it.
class Regression {
 public:
  explicit Regression(const Dataset& data);

  // The plane whose scores are nearest to `targets`.
  [[nodiscard]] Plane fit(const Vector& targets) const;
  // The same for the labels. On well-conditioned data it needs no further pass.
  [[nodiscard]] LabelRegression fitLabels() const;
  // w·x, averaged over the rows.
  [[nodiscard]] double meanProjection(const Vector& w) const;

 private:
  // Sums over r = target - level - w·(x - mean).
  struct Residuals {
    Vector pull;  // Σ r·(x - mean)
    double sum = 0;
    double squares = 0;
  };

  [[nodiscard]] Residuals residuals(const Vector& targets, double level, const Vector& w) const;
  [[nodiscard]] Vector applyInverse(const Vector& pull) const;
  [[nodiscard]] Vector solve(const Vector& targets, double level, const Vector& pull) const;

  const Dataset& data_;
  Mean mean_;
  Residuals labels_;  // Of the zero plane.
  ScatterFactor factor_;
  Eigen::LDLT<Matrix> sharing_;  // I + mixᵀ·mix, which shares weight out among collinear columns.
};

}  // namespace hyperplane
