#pragma once

// The loops over rows that solvers and analyses share.

#include <limits>

#include "data/dataset.hpp"

namespace hyperplane {

// D is 2, 3 or Eigen::Dynamic. A point of fixed size stays in registers.
template <int D>
using Point = Eigen::Matrix<double, D, 1>;

// Calls `body.operator()<D>()`: write `withFeatures(count, [&]<int D>() { ... })`.
template <typename Body>
decltype(auto) withFeatures(Index features, Body&& body) {
  if (features == 2) return body.template operator()<2>();
  if (features == 3) return body.template operator()<3>();
  return body.template operator()<Eigen::Dynamic>();
}

template <int D>
Eigen::Map<const Point<D>> pointAt(const RowMatrix& x, Index row) {
  const Index features = D == Eigen::Dynamic ? x.cols() : D;
  return {x.data() + row * features, features};
}

// Every score goes through here, so that all code rounds alike and agrees on what is an error.
template <int D>
double score(const auto& w, double b, const Eigen::Map<const Point<D>>& x) {
  if constexpr (D == 2) return w[0] * x[0] + w[1] * x[1] + b;
  if constexpr (D == 3) return w[0] * x[0] + w[1] * x[1] + w[2] * x[2] + b;
  if constexpr (D == Eigen::Dynamic) return w.dot(x) + b;
}

// f(x) of every row.
Vector scores(const RowMatrix& x, const Plane& plane);

// The rows with y·f(x) <= 0. Counting may stop once there are `enough`.
Index countErrors(const Dataset& data, const Plane& plane,
                  Index enough = std::numeric_limits<Index>::max());

// ‖w‖, where its square might under- or overflow.
double lengthOf(const Vector& w);

// The mean of a few hundred evenly spaced rows: a centre that costs no pass. It is exact in a
// constant column.
Vector roughCentre(const RowMatrix& x);

// Sums over the rows, with z = (x - centre, 1).
struct Moments {
  Matrix gram;  // Σ weight·z·zᵀ, with both triangles filled.
  Vector pull;  // Σ target·z.
};

// One pass. Empty `weights` are all 1, and empty `targets` all 0. No weight may be negative, and
// rows of weight 0 cost little.
Moments centredMoments(const RowMatrix& x, const Vector& centre, const Vector& weights = {},
                       const Vector& targets = {});

}  // namespace hyperplane
