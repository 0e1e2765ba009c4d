#include "analysis/matrices.hpp"

#include "solvers/regression.hpp"

namespace hyperplane {

LeastSquaresMatrices leastSquaresMatrices(const Dataset& data) {
  const Index rows = data.rows();
  const Index d = data.features();
  const Regression regression(data);
  LeastSquaresMatrices matrices{RowMatrix(rows, d + 1), RowMatrix(d + 1, rows)};
  for (Index row = 0; row < rows; ++row) {
    // Column i of Y⁺ is the plane for a margin of 1 at row i, and of 0 at the others.
    Vector targets = Vector::Zero(rows);
    targets[row] = data.y[row];
    const Plane plane = regression.fit(targets);
    for (Index column = 0; column <= d; ++column) {
      matrices.samples(row, column) = data.y[row] * (column < d ? data.x(row, column) : 1);
      matrices.pseudoInverse(column, row) = column < d ? plane.w[column] : plane.b;
    }
  }
  return matrices;
}

}  // namespace hyperplane
