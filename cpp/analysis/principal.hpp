#pragma once

#include <vector>

#include "data/dataset.hpp"

namespace hyperplane {

struct Covariance {
  Vector mean;
  Matrix matrix;
};

// Of the rows whose weight is 1, or of all rows if there are no weights. At least one must count.
Covariance covarianceOf(const RowMatrix& x, const Vector& weights = {});

// Extends orthonormal `directions` to `count` of them, each with the most variance that is left.
void addPrincipalDirections(const Matrix& covariance, Index count, std::vector<Vector>& directions);

// One class as an ellipsoid, whose semi-axes (one a row) are one standard deviation long.
struct Ellipsoid {
  Vector mean;
  RowMatrix semiAxes;
};

Ellipsoid classEllipsoid(const RowMatrix& x, const Vector& labels, double label);

}  // namespace hyperplane
