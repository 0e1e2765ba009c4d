#include "analysis/separability.hpp"

#include <algorithm>
#include <limits>

#include "solvers/kernels.hpp"
#include "solvers/svm.hpp"

namespace hyperplane {
namespace {

std::optional<Plane> hardMargin(const Dataset& data) {
  Options options;
  options.C = std::numeric_limits<double>::infinity();
  Fit fit = fitSvm(data, options);
  if (fit.status != Status::Converged) return std::nullopt;
  return std::move(fit.plane);
}

}  // namespace

std::optional<Separation> findSeparation(const Dataset& data) {
  const std::optional<Plane> widest = hardMargin(data);
  if (!widest) return std::nullopt;
  return Separation{*widest, 1 / lengthOf(widest->w)};
}

double novikoffBound(const Dataset& data, const Separation& separation) {
  // The hard margin between the rows of Y and the origin has the normal 2a.
  const Index n = data.rows();
  const Index d = data.features();
  Dataset signedRows{RowMatrix::Zero(n + 1, d + 1), Vector::Ones(n + 1)};
  signedRows.y[n] = -1;
  double longest = 0;
  for (Index row = 0; row < n; ++row) {
    signedRows.x.row(row).head(d) = data.y[row] * data.x.row(row);
    signedRows.x(row, d) = data.y[row];
    longest = std::max(longest, signedRows.x.row(row).squaredNorm());
  }

  // The widest plane has Ya >= 1 too, and serves where an offset puts that margin below rounding.
  const Plane& widest = separation.widest;
  double shortest = widest.w.squaredNorm() + widest.b * widest.b;
  if (const auto plane = hardMargin(signedRows)) {
    shortest = std::min(shortest, plane->w.squaredNorm() / 4);
  }
  return std::min(longest * shortest, std::numeric_limits<double>::max());
}

}  // namespace hyperplane
