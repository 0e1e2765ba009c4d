#include "analysis/separability.hpp"

#include <algorithm>
#include <limits>

#include "solvers/kernels.hpp"
#include "solvers/svm.hpp"

namespace hyperplane {
namespace {

Fit hardMargin(const Dataset& data) {
  Options options;
  options.C = std::numeric_limits<double>::infinity();
  return fitSvm(data, options);
}

}  // namespace

Separability checkSeparability(const Dataset& data) {
  const Fit widest = hardMargin(data);
  if (widest.status != Status::Converged) return {.decided = widest.status == Status::NotSeparable};
  return {.separation = Separation{widest.plane, 1 / lengthOf(widest.plane.w)}};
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
  if (const Fit fit = hardMargin(signedRows); fit.status == Status::Converged) {
    shortest = std::min(shortest, fit.plane.w.squaredNorm() / 4);
  }
  return std::min(longest * shortest, std::numeric_limits<double>::max());
}

}  // namespace hyperplane
