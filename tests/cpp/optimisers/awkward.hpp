#pragma once

// Seeded problems that mix the kinds of data on which solvers go wrong.

#include <array>
#include <cmath>
#include <limits>

#include "data/split.hpp"
#include "solvers/options.hpp"
#include "support/problems.hpp"

namespace hyperplane::testing {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

inline Options withC(double C) {
  Options options;
  options.C = C;
  return options;
}

inline void appendColumn(Dataset& data, const Vector& column) {
  data.x.conservativeResize(Eigen::NoChange, data.features() + 1);
  data.x.rightCols<1>() = column;
}

inline void appendRow(Dataset& data, const Vector& point, double label) {
  data.x.conservativeResize(data.rows() + 1, Eigen::NoChange);
  data.y.conservativeResize(data.rows());
  data.x.bottomRows<1>() = point;
  data.y[data.rows() - 1] = label;
}

inline Dataset sortedByClass(const Dataset& data) {
  std::vector<Index> order(data.rows());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](Index row) { return data.y[row]; });
  return selectRows(data, order);
}

// Two unit Gaussians whose means lie `distance` apart, one with every `period`-th row.
inline Dataset rareProblem(std::uint32_t seed, Index rows, Index features, double distance,
                           Index period = 50) {
  Dataset data = gaussianProblem(seed, rows, features, 0);
  Random random(seed, Stream::Corruption);
  const Vector shift = distance * randomVector(random, features).normalized();
  data.y.setConstant(-1);
  for (Index row = 3; row < rows; row += period) {
    data.y[row] = 1;
    data.x.row(row) += shift;
  }
  return data;
}

// Each column is mostly the one before.
inline Dataset correlated(Dataset data) {
  for (Index column = 1; column < data.features(); ++column) {
    data.x.col(column) = 0.97 * data.x.col(column - 1) + 0.25 * data.x.col(column);
  }
  return data;
}

inline Dataset awkwardProblem(std::uint32_t seed, bool large = false) {
  Random random(seed, Stream::Corruption);
  const auto sometimes = [&] { return random.below(4) == 0; };
  const Index rows = (large ? std::array{45, 130, 400, 1000, 2500, 5000}
                            : std::array{2, 5, 12, 40, 150, 900})[random.below(6)];
  const Index features =
      (large ? std::array{8, 13, 20, 31, 42} : std::array{1, 2, 3, 5, 16})[random.below(5)];
  Dataset data = gaussianProblem(seed, rows, features, 6 * random.uniform());
  if (sometimes()) data.y.tail(rows - 1 - rows / 100).setConstant(-1);
  if (sometimes()) data.x = data.x.array().round();
  if (sometimes()) appendRow(data, data.x.row(0), -data.y[0]);
  if (sometimes()) appendColumn(data, Vector::Constant(data.rows(), 0.1));
  if (sometimes()) appendColumn(data, 2 * data.x.col(0));
  if (sometimes()) data = sortedByClass(data);
  if (sometimes()) {
    for (auto column : data.x.colwise()) column *= std::pow(10, 9 * random.symmetric());
  } else if (sometimes()) {
    data.x *= 1e99;
  } else if (sometimes()) {
    data.x.array() += 1e4;
  }
  return data;
}

inline double awkwardC(std::uint32_t seed) {
  return std::array{1e-12, 1e-4, 1.0, 1.0, 1e4, 1e12}[seed % 6];
}

// The rounding error in a typical row's score.
inline double scoreNoise(const Dataset& data, const Plane& plane) {
  return 1e-14 * ((data.x.cwiseAbs() * plane.w.cwiseAbs()).mean() + std::abs(plane.b));
}

inline Vector marginsOf(const Dataset& data, const Plane& plane) {
  return data.y.array() * ((data.x * plane.w).array() + plane.b);
}

}  // namespace hyperplane::testing
