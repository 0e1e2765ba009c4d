// Least squares: min ‖Ya - 1‖², which is Σ (f(x) - y)². Its solution is a = Y⁺·1.

#include "solvers/methods.hpp"
#include "solvers/regression.hpp"

namespace hyperplane {

Fit fitLeastSquares(const Dataset& data, const Options& /*options*/) {
  const LabelRegression regression = Regression(data).fitLabels();
  Fit fit;
  fit.plane = regression.plane;
  fit.status = regression.explained > 0 ? Status::Converged : Status::NoDirection;
  fit.iterations = 1;
  fit.objective = regression.residual;
  return fit;
}

}  // namespace hyperplane
