#include "solvers/logistic/row_space.hpp"

#include <limits>

#include "solvers/basis.hpp"
#include "solvers/products.hpp"

namespace hyperplane::logistic {
namespace {

// An outlier as the origin would cost every other row its precision.
Vector smallestRow(const RowMatrix& x) {
  Index nearest = 0;
  double least = std::numeric_limits<double>::infinity();
  for (Index row = 0; row < x.rows(); ++row) {
    const double distance = x.row(row).lpNorm<1>();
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
    mass = x.row(row).transpose().cwiseAbs() + origin.cwiseAbs();
    basis.append(offset, mass);
  }
  return basis.axes();
}

}  // namespace

RowSpace rowSpaceOf(const Dataset& data) {
  RowSpace space;
  space.origin = smallestRow(data.x);
  space.axes = spanningAxes(data.x, space.origin);
  space.data = {RowMatrix(data.rows(), space.axes.cols()), data.y};
  Vector offset;
  for (Index row = 0; row < data.rows(); ++row) {
    offset = data.x.row(row).transpose() - space.origin;
    multiplyRows(space.axes.data(), space.axes.cols(), offset, space.data.x.row(row).data());
  }
  return space;
}

}  // namespace hyperplane::logistic
