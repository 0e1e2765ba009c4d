#pragma once

// The loops over rows that solvers and analyses share.

#include <array>
#include <limits>
#include <utility>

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

// The next three run once a row, where a call, or Eigen's search for aligned packets, would cost as
// much as the arithmetic. `w` is anything with [] and data().

// w·x of one row, or of two that start `apart` values from each other.
template <int Rows>
[[gnu::always_inline]] inline std::array<double, Rows> dots(const double* w, const double* x,
                                                            Index features, Index apart = 0) {
  const double* const end = w + features;
  const double* second = x + apart;
  Eigen::Array4d lanes = Eigen::Array4d::Zero();
  Eigen::Array4d secondLanes = lanes;
  for (const double* whole = end - features % 4; w != whole; w += 4, x += 4) {
    lanes += Eigen::Array4d(w) * Eigen::Array4d(x);
    if constexpr (Rows == 2)
      secondLanes += Eigen::Array4d(w) * Eigen::Array4d(std::exchange(second, second + 4));
  }
  std::array<double, Rows> sums{lanes.sum()};
  if constexpr (Rows == 2) sums[1] = secondLanes.sum();
  for (; w != end; ++w) {
    sums[0] += *w * *x++;
    if constexpr (Rows == 2) sums[1] += *w * *second++;
  }
  return sums;
}

// Every score goes through here, so that all code rounds alike and agrees on what is an error.
template <int D>
[[gnu::always_inline]] inline double score(const auto& w, double b,
                                           const Eigen::Map<const Point<D>>& x) {
  if constexpr (D == 2) return w[0] * x[0] + w[1] * x[1] + b;
  if constexpr (D == 3) return w[0] * x[0] + w[1] * x[1] + w[2] * x[2] + b;
  return dots<1>(w.data(), x.data(), x.size())[0] + b;
}

// w += factor·x.
template <int D>
[[gnu::always_inline]] inline void addTo(auto& w, double factor,
                                         const Eigen::Map<const Point<D>>& x) {
  if constexpr (D == Eigen::Dynamic) {
    Index at = 0;
    for (; at + 4 <= x.size(); at += 4)
      Eigen::Array4d::Map(w.data() + at) += factor * Eigen::Array4d(x.data() + at);
    for (; at < x.size(); ++at) w[at] += factor * x[at];
  } else {
    w[0] += factor * x[0];
    w[1] += factor * x[1];
    if constexpr (D == 3) w[2] += factor * x[2];
  }
}

// f(x) of every row.
Vector scores(const RowMatrix& x, const Plane& plane);

// The rows with y·f(x) <= 0. Counting may stop once there are `enough`.
Index countErrors(const Dataset& data, const Plane& plane,
                  Index enough = std::numeric_limits<Index>::max());

// (w, b) as one vector.
Vector stacked(const Plane& plane);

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
