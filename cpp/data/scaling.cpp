#include "data/scaling.hpp"

#include <cmath>
#include <limits>

namespace hyperplane {
namespace {

// A weight divided by less than this could overflow.
constexpr double kLeastDeviation = 1e-250;

}  // namespace

Scaling::Scaling(const RowMatrix& x) : deviation_(x.cols()), factor_(x.cols()) {
  const auto rows = static_cast<double>(x.rows());
  // Offsets from the first row keep the digits of a far-off column.
  Vector sum = Vector::Zero(x.cols());
  Vector range = Vector::Constant(x.cols(), kLeastDeviation);
  for (Index row = 0; row < x.rows(); ++row) {
    for (Index column = 0; column < x.cols(); ++column) {
      const double offset = x(row, column) - x(0, column);
      sum[column] += offset;
      if (std::abs(offset) > range[column]) range[column] = std::abs(offset);
    }
  }
  mean_ = x.row(0).transpose() + sum / rows;

  // In units of the range, no square underflows.
  Vector squares = Vector::Zero(x.cols());
  for (Index row = 0; row < x.rows(); ++row) {
    squares += (x.row(row).transpose() - mean_).cwiseQuotient(range).cwiseAbs2();
  }
  for (Index column = 0; column < x.cols(); ++column) {
    const double deviation = range[column] * std::sqrt(squares[column] / rows);
    const double rounding = std::numeric_limits<double>::epsilon() * std::abs(mean_[column]);
    const bool varies = deviation > rounding + kLeastDeviation;
    deviation_[column] = varies ? deviation : 0;
    factor_[column] = varies ? 1 / deviation : 0;
  }
}

Dataset Scaling::standardized(const Dataset& data) const {
  Dataset result{RowMatrix(data.rows(), data.features()), data.y};
  for (Index row = 0; row < data.rows(); ++row) {
    result.x.row(row) = (data.x.row(row).transpose() - mean_).cwiseProduct(factor_);
  }
  return result;
}

Plane Scaling::toStandardUnits(const Plane& plane) const {
  return {plane.w.cwiseProduct(deviation_), plane.b + plane.w.dot(mean_)};
}

Plane Scaling::toOwnUnits(const Plane& plane) const {
  const Vector w = plane.w.cwiseProduct(factor_);
  return {w, plane.b - w.dot(mean_)};
}

}  // namespace hyperplane
