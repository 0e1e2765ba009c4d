// Power iteration with deflation. A view needs three directions however many features there are,
// and a full eigendecomposition would take a minute at two thousand.

#include "analysis/principal.hpp"

#include <algorithm>
#include <cmath>

#include "data/random.hpp"
#include "solvers/kernels.hpp"

namespace hyperplane {
namespace {

Vector times(const Matrix& symmetric, const Vector& vector) {
  Vector product(vector.size());
  for (Index i = 0; i < product.size(); ++i) product[i] = symmetric.col(i).dot(vector);
  return product;
}

// False if only rounding is left of `vector` once the other directions are taken from it.
bool makeOrthonormal(Vector& vector, const std::vector<Vector>& others) {
  for (const double leastLength : {0.0, 0.5}) {
    for (const Vector& other : others) vector -= other.dot(vector) * other;
    const double length = lengthOf(vector);
    if (!(length > leastLength)) return false;
    vector /= length;
  }
  return true;
}

Vector leadingDirection(const Matrix& covariance, const std::vector<Vector>& others) {
  const Index features = covariance.rows();
  Random random(0, Stream::Sampling);
  Vector direction(features);
  do {
    for (double& value : direction) value = random.symmetric();
  } while (!makeOrthonormal(direction, others));

  // It is slow only between directions of nearly equal variance, where any of them serves.
  const Index steps = std::clamp<Index>(20'000'000 / (features * features), 20, 2000);
  for (Index step = 0; step < steps; ++step) {
    Vector next = times(covariance, direction);
    if (!makeOrthonormal(next, others)) break;
    direction.swap(next);
    if (lengthOf(next - direction) < 1e-10) break;
  }
  // A fixed sign keeps the picture from flipping as the data moves.
  if (direction.maxCoeff() < -direction.minCoeff()) direction *= -1;
  return direction;
}

}  // namespace

Covariance covarianceOf(const RowMatrix& x, const Vector& weights) {
  const Index d = x.cols();
  const Vector centre = roughCentre(x);
  const Matrix gram = centredMoments(x, centre, weights).gram;
  const double count = gram(d, d);
  Covariance result{centre, Matrix(d, d)};
  for (Index j = 0; j < d; ++j) {
    const double shift = gram(j, d) / count;
    result.mean[j] += shift;
    for (Index i = 0; i < d; ++i) result.matrix(i, j) = (gram(i, j) - gram(i, d) * shift) / count;
  }
  return result;
}

void addPrincipalDirections(const Matrix& covariance, Index count,
                            std::vector<Vector>& directions) {
  while (std::ssize(directions) < count) {
    directions.push_back(leadingDirection(covariance, directions));
  }
}

Ellipsoid classEllipsoid(const RowMatrix& x, const Vector& labels, double label) {
  const Index d = x.cols();
  const Covariance covariance = covarianceOf(x, (1 + label * labels.array()) / 2);
  std::vector<Vector> directions;
  addPrincipalDirections(covariance.matrix, d, directions);
  Ellipsoid ellipsoid{covariance.mean, RowMatrix::Zero(d, d)};
  for (Index axis = 0; axis < d; ++axis) {
    const double deviation =
        std::sqrt(directions[axis].dot(times(covariance.matrix, directions[axis])));
    if (std::isfinite(deviation)) ellipsoid.semiAxes.row(axis) = deviation * directions[axis];
  }
  return ellipsoid;
}

}  // namespace hyperplane
