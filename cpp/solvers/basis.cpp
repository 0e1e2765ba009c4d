#include "solvers/basis.hpp"

#include <algorithm>
#include <cmath>

namespace hyperplane {
namespace {

constexpr double kNoise = 1e-13;

void rotate(double& first, double& second, double cosine, double sine) {
  const double rotated = cosine * first + sine * second;
  second = cosine * second - sine * first;
  first = rotated;
}

}  // namespace

double normalise(Vector& vector) {
  const double largest = vector.lpNorm<Eigen::Infinity>();
  if (largest == 0) return 0;
  vector /= largest;
  const double length = vector.norm();
  vector /= length;
  return largest * length;
}

Basis::Basis(Index features, Index capacity)
    : q_(features, std::min(features, capacity)),
      r_(q_.cols(), q_.cols()),
      reach_(Vector::Zero(features)) {}

bool Basis::append(const Vector& vector, const Vector& mass) {
  if (size_ == q_.cols()) return false;
  Vector& rest = incoming_.rest;
  rest = vector;
  takeCoordinates(rest, coordinates_);
  incoming_.weights = coordinates_;
  coordinatesToWeights(incoming_.weights);
  dropNoise(mass, incoming_);
  r_.col(size_).head(size_) = coordinates_.head(size_);

  reach_ = reach_.cwiseMax(mass);
  polish(rest, r_.col(size_).data());
  const double length = normalise(rest);
  if (length == 0) return false;
  r_(size_, size_) = length;
  q_.col(size_++) = rest;
  return true;
}

void Basis::remove(Index position) {
  --size_;
  for (Index column = position; column < size_; ++column) {
    r_.col(column).head(column + 2) = r_.col(column + 1).head(column + 2);
  }
  // Givens rotations make R triangular again.
  for (Index row = position; row < size_; ++row) {
    // Rounding in a large feature must not outweigh a true value in a small one.
    const double noise = kNoise * q_.col(row).cwiseAbs().dot(reach_);
    if (std::abs(r_(row, row)) <= noise) r_(row, row) = 0;
    const double length = std::hypot(r_(row, row), r_(row + 1, row));
    const double cosine = r_(row, row) / length;
    const double sine = r_(row + 1, row) / length;
    for (Index column = row; column < size_; ++column) {
      rotate(r_(row, column), r_(row + 1, column), cosine, sine);
    }
    double* first = q_.col(row).data();
    double* second = q_.col(row + 1).data();
    for (Index feature = 0; feature < q_.rows(); ++feature) {
      rotate(first[feature], second[feature], cosine, sine);
    }
  }
}

void Basis::clear() {
  size_ = 0;
  reach_.setZero();
}

void Basis::rebaseOnFirst() {
  for (Index column = 1; column < size_; ++column) r_(0, column) -= r_(0, 0);
  remove(0);
}

void Basis::split(const Vector& vector, const Vector& mass, Parts& parts) const {
  parts.rest = vector;
  project(parts.rest, parts.weights);
  dropNoise(mass, parts);
}

void Basis::project(Vector& vector, Vector& weights) const {
  takeCoordinates(vector, weights);
  coordinatesToWeights(weights);
}

void Basis::project(Vector& vector) const {
  polish(vector, nullptr);
}

// One pass of Gram-Schmidt leaves 1e-16 of what it takes, which in a large feature may still
// outweigh all that belongs in the small ones.
void Basis::polish(Vector& vector, double* coordinates) const {
  for (int pass = 0; pass < 16; ++pass) {
    const double before = vector.cwiseAbs().dot(reach_);
    for (Index axis = 0; axis < size_; ++axis) {
      const double coordinate = q_.col(axis).dot(vector);
      vector -= coordinate * q_.col(axis);
      if (coordinates != nullptr) coordinates[axis] += coordinate;
    }
    if (!(vector.cwiseAbs().dot(reach_) < 1e-2 * before)) return;
  }
}

Vector Basis::shortestWith(Vector products) const {
  Vector shortest = Vector::Zero(q_.rows());
  for (Index axis = 0; axis < size_; ++axis) {
    products[axis] -= r_.col(axis).head(axis).dot(products.head(axis));
    products[axis] /= r_(axis, axis);
    shortest += products[axis] * q_.col(axis);
  }
  return shortest;
}

void Basis::takeCoordinates(Vector& vector, Vector& coordinates) const {
  coordinates.resize(q_.cols());
  for (Index axis = 0; axis < size_; ++axis) {
    coordinates[axis] = q_.col(axis).dot(vector);
    vector -= coordinates[axis] * q_.col(axis);
  }
}

void Basis::coordinatesToWeights(Vector& values) const {
  for (Index axis = size_ - 1; axis >= 0; --axis) {
    values[axis] /= r_(axis, axis);
    values.head(axis) -= values[axis] * r_.col(axis).head(axis);
  }
}

void Basis::dropNoise(const Vector& mass, Parts& parts) const {
  parts.noise = kNoise * (mass + parts.weights.head(size_).lpNorm<1>() * reach_);
  const auto sizes = parts.rest.array().abs();
  const auto real = sizes > parts.noise.array();
  const double largestReal = spansAll() ? 0 : real.select(sizes, 0).maxCoeff();
  if (largestReal == 0) {
    parts.rest.setZero();
  } else {
    // Noise too small to mislead stays, as it may be a true value.
    parts.rest = (real || sizes < 1e-6 * largestReal).select(parts.rest, 0);
  }
}

}  // namespace hyperplane
