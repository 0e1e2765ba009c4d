#pragma once

#include <Eigen/Core>

namespace hyperplane {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using RowMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// One point a row. Solvers may assume finite values, labels of +1 and -1, and both classes.
struct Dataset {
  RowMatrix x;
  Vector y;

  [[nodiscard]] Index rows() const { return x.rows(); }
  [[nodiscard]] Index features() const { return x.cols(); }
};

// The score is f(x) = w·x + b, and a point with y·f(x) <= 0 is an error.
struct Plane {
  Vector w;
  double b = 0;
};

}  // namespace hyperplane
