#pragma once

// Small and seeded random problems for tests.

#include <doctest.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <optional>
#include <vector>

#include "data/dataset.hpp"
#include "data/random.hpp"

namespace hyperplane::testing {

template <typename Value>
Value required(const std::optional<Value>& value) {
  REQUIRE(value.has_value());
  return value.value_or(Value{});
}

inline Vector vectorOf(const std::vector<double>& values) {
  return Vector::Map(values.data(), std::ssize(values));
}

inline Dataset datasetOf(const std::vector<std::vector<double>>& x, const std::vector<double>& y) {
  Dataset data{RowMatrix(std::ssize(x), std::ssize(x.front())), vectorOf(y)};
  for (Index row = 0; row < data.rows(); ++row) data.x.row(row) = vectorOf(x[row]);
  return data;
}

inline Vector randomVector(Random& random, Index size) {
  Vector values(size);
  for (double& value : values) value = random.normal();
  return values;
}

// Two unit Gaussians whose means lie `distance` apart. Both classes are present.
inline Dataset gaussianProblem(std::uint32_t seed, Index rows, Index features,
                               double distance = 2) {
  Random random(seed, Stream::Trials);
  const Vector axis = randomVector(random, features).normalized();
  const double share = 0.25 + 0.5 * random.uniform();
  Dataset data{RowMatrix(rows, features), Vector(rows)};
  for (Index row = 0; row < rows; ++row) {
    const bool positive = row < 2 ? row == 0 : random.uniform() < share;
    data.y[row] = positive ? 1 : -1;
    data.x.row(row) = randomVector(random, features) + data.y[row] * distance / 2 * axis;
  }
  return data;
}

// Every point lies at least `margin` from the plane x1 = 0, on its own side.
inline Dataset separableProblem(std::uint32_t seed, Index rows, Index features,
                                double margin = 0.2) {
  Dataset data = gaussianProblem(seed, rows, features, 0);
  data.x.col(0) = data.y.array() * (data.x.col(0).array().abs() + margin);
  return data;
}

// A problem whose size (8 to 127 rows, 1 to 6 features) and overlap come from the seed too.
inline Dataset randomProblem(std::uint32_t seed) {
  Random random(seed, Stream::Sampling);
  const Index rows = 8 + random.below(120);
  const Index features = 1 + random.below(6);
  return gaussianProblem(seed, rows, features, 0.5 + 4 * random.uniform());
}

inline Dataset shuffled(const Dataset& data, std::uint32_t seed) {
  std::vector<Index> order(data.rows());
  std::iota(order.begin(), order.end(), 0);
  Random(seed, Stream::RowOrder).shuffle(order);
  return {data.x(order, Eigen::placeholders::all), data.y(order)};
}

inline Dataset translated(Dataset data, const Vector& shift) {
  data.x.rowwise() += shift.transpose();
  return data;
}

inline Dataset withClassesSwapped(Dataset data) {
  data.y = -data.y;
  return data;
}

// (w, b) as one vector.
inline Vector augmented(const Plane& plane) {
  Vector a(plane.w.size() + 1);
  a << plane.w, plane.b;
  return a;
}

inline double relativeError(const Vector& actual, const Vector& expected) {
  return (actual - expected).stableNorm() / std::max(expected.stableNorm(), 1e-300);
}

inline double relativeError(const Plane& actual, const Plane& expected) {
  return relativeError(augmented(actual), augmented(expected));
}

}  // namespace hyperplane::testing
