#include "solvers/basis.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/kernels.hpp"
#include "solvers/products.hpp"

namespace hyperplane {
namespace {

constexpr double kNoise = 1e-13;

}  // namespace

double normalise(Vector& vector) {
  const double length = lengthOf(vector);
  if (length != 0) vector /= length;
  return length;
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
    const double noise = kNoise * absoluteDot(q_.col(row), reach_);
    if (std::abs(r_(row, row)) <= noise) r_(row, row) = 0;
    const double length = std::hypot(r_(row, row), r_(row + 1, row));
    const double cosine = r_(row, row) / length;
    const double sine = r_(row + 1, row) / length;
    for (Index column = row; column < size_; ++column) {
      auto pair = r_.col(column).segment<2>(row);
      pair = Eigen::Vector2d(cosine * pair[0] + sine * pair[1], cosine * pair[1] - sine * pair[0]);
    }
    rotated_ = cosine * q_.col(row) + sine * q_.col(row + 1);
    q_.col(row + 1) = cosine * q_.col(row + 1) - sine * q_.col(row);
    q_.col(row) = rotated_;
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

// One pass of Gram-Schmidt leaves 1e-16 of what it takes, which in a large feature may still
// outweigh all that belongs in the small ones.
void Basis::polish(Vector& vector, double* coordinates) {
  for (int pass = 0; pass < 16; ++pass) {
    const double before = scaledSize(vector);
    takeCoordinates(vector, coordinates_);
    if (coordinates != nullptr) Vector::Map(coordinates, size_) += coordinates_.head(size_);
    if (!(scaledSize(vector) < 1e-2 * before)) return;
  }
}

void Basis::polishIfCancelled(Vector& vector, double formerSize) {
  if (!(scaledSize(vector) > 1e-2 * formerSize)) polish(vector);
}

double Basis::scaledSize(const Vector& vector) const {
  return absoluteDot(vector, reach_);
}

Vector Basis::shortestWith(Vector products) const {
  Vector shortest = Vector::Zero(q_.rows());
  for (Index axis = 0; axis < size_; ++axis) {
    products[axis] -= r_.col(axis).head(axis).dot(products.head(axis));
    products[axis] /= r_(axis, axis);
  }
  subtractRows(q_.data(), size_, products.data(), shortest);
  return -shortest;
}

void Basis::takeCoordinates(Vector& vector, Vector& coordinates) const {
  coordinates.resize(q_.cols());
  multiplyRows(q_.data(), size_, vector, coordinates.data());
  subtractRows(q_.data(), size_, coordinates.data(), vector);
}

void Basis::coordinatesToWeights(Vector& values) const {
  for (Index axis = size_ - 1; axis >= 0; --axis) {
    values[axis] /= r_(axis, axis);
    addTo<Eigen::Dynamic>(values, -values[axis], {&r_(0, axis), axis});
  }
}

void Basis::dropNoise(const Vector& mass, Parts& parts) const {
  parts.noise = kNoise * (mass + parts.weights.head(size_).lpNorm<1>() * reach_);
  double largestReal = 0;
  for (Index feature = 0; feature < mass.size() && !spansAll(); ++feature) {
    const double size = std::abs(parts.rest[feature]);
    if (size > largestReal && size > parts.noise[feature]) largestReal = size;
  }
  // Noise too small to mislead stays, as it may be a true value.
  for (Index feature = 0; feature < mass.size(); ++feature) {
    const double size = std::abs(parts.rest[feature]);
    const bool misleads = size <= parts.noise[feature] && size >= 1e-6 * largestReal;
    if (misleads || spansAll()) parts.rest[feature] = 0;
  }
}

}  // namespace hyperplane
