#include "solvers/logistic/row_space.hpp"

#include <limits>

#include "solvers/basis.hpp"

namespace hyperplane::logistic {
namespace {

Vector nearestRow(const RowMatrix& x, const Vector& centre) {
  Index nearest = 0;
  double least = std::numeric_limits<double>::infinity();
  for (Index row = 0; row < x.rows(); ++row) {
    const double distance = (x.row(row).transpose() - centre).lpNorm<1>();
    if (distance >= least) continue;
    least = distance;
    nearest = row;
  }
  return x.row(nearest);
}

Matrix spanningAxes(const RowMatrix& x, const Vector& origin) {
  Basis basis(x.cols(), x.rows());
  Vector offset;
  Vector mass;
  for (Index row = 0; row < x.rows(); ++row) {
    offset = x.row(row).transpose() - origin;
    // A column computed from others was rounded before any centring.
    mass = offset.cwiseAbs() + origin.cwiseAbs() / 16;
    basis.append(offset, mass);
  }
  return basis.axes();
}

}  // namespace

RowSpace rowSpaceOf(const Dataset& data, const Vector& centre) {
  RowSpace space;
  space.origin = nearestRow(data.x, centre);
  space.axes = spanningAxes(data.x, space.origin);
  space.data = {RowMatrix(data.rows(), space.axes.cols()), data.y};
  Vector offset;
  for (Index row = 0; row < data.rows(); ++row) {
    offset = data.x.row(row).transpose() - space.origin;
    for (Index axis = 0; axis < space.axes.cols(); ++axis) {
      space.data.x(row, axis) = space.axes.col(axis).dot(offset);
    }
  }
  return space;
}

}  // namespace hyperplane::logistic
