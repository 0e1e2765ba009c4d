#include "solvers/far_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "data/split.hpp"
#include "data/validity.hpp"
#include "solvers/kernels.hpp"

namespace hyperplane {
namespace {

constexpr double kFar = 1e7;

Index cellsBeyond(const RowMatrix& x, Index row, const Vector& sizes, double factor) {
  Index count = 0;
  for (Index column = 0; column < x.cols(); ++column) {
    count += std::abs(x(row, column)) > factor * sizes[column] ? 1 : 0;
  }
  return count;
}

}  // namespace

Vector typicalSizes(const RowMatrix& x) {
  Vector sizes(x.cols());
  for (Index column = 0; column < x.cols(); ++column) {
    std::array<double, 15> values{1};
    Index count = 0;
    for (Index row = 0; row < x.rows() && count < std::ssize(values); ++row) {
      if (x(row, column) != 0) values[count++] = std::abs(x(row, column));
    }
    double* const quartile = values.data() + (count - 1) * 3 / 4;
    std::nth_element(values.data(), quartile, values.data() + count);
    sizes[column] = *quartile;
  }
  return sizes;
}

double nearLimit(const RowMatrix& x) {
  return kFar * typicalSizes(x).minCoeff();
}

void allowForFarRows(Fit& fit, const Dataset& data, const Options& options, const FarRule& rule) {
  if (allWithin(std::span(data.x.data(), data.x.size()), nearLimit(data.x))) return;
  const Vector sizes = typicalSizes(data.x);
  std::vector<Index> near;
  std::vector<Index> far;
  for (Index row = 0; row < data.rows(); ++row) {
    (cellsBeyond(data.x, row, sizes, kFar) > 0 ? far : near).push_back(row);
  }
  if (far.empty()) return;

  const Dataset rest = selectRows(data, near);
  if (std::abs(rest.y.sum()) < static_cast<double>(rest.rows())) {
    Fit without = rule.fit(rest, options);
    const Vector farScores = scores(data.x, without.plane);
    const auto isIdle = [&](Index row) { return data.y[row] * farScores[row] >= rule.idleMargin; };
    if (without.status == Status::NotSeparable || std::ranges::all_of(far, isIdle)) {
      if (without.dual) {
        Vector multipliers = Vector::Zero(data.rows());
        for (Index at = 0; at < rest.rows(); ++at)
          multipliers[near[at]] = without.dual->multipliers[at];
        without.dual->multipliers = std::move(multipliers);
      }
      fit = std::move(without);
      return;
    }
  }
  // One far value alone costs no precision, since its weight can be as small as it is large.
  const auto isLost = [&](Index row) { return cellsBeyond(data.x, row, sizes, rule.lostSize) > 1; };
  if (std::ranges::any_of(far, isLost)) fit.status = Status::IterationLimit;
}

}  // namespace hyperplane
