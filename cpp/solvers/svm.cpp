// The support vector machine: minimise ½‖w‖² + C·Σ max(0, 1 - y·f(x)), with b not penalised.
// svm/bands.hpp finds the rows that matter, svm/active_set.hpp solves for them exactly, and
// svm/certificate.hpp proves the result on all rows.

#include "solvers/svm.hpp"

#include <cmath>

#include "solvers/sampling.hpp"
#include "solvers/svm/bands.hpp"
#include "solvers/svm/certificate.hpp"

namespace hyperplane {

Fit fitSvm(const Dataset& data, const Options& options) {
  const svm::Frame frame{.centre = typicalPoint(data.x), .lean = data.y.sum() < 0 ? -1.0 : 1.0};
  Vector scores;
  const svm::Solution solution = svm::solveByBands(data, frame, options.C, scores);
  const auto noPlane = [&](Status status) {
    return Fit{
        .plane = {Vector::Zero(data.features())}, .status = status, .iterations = solution.steps};
  };
  if (solution.outcome == svm::Outcome::Inseparable) return noPlane(Status::NotSeparable);

  Fit fit = svm::certify(data, frame, options.C, solution, scores);
  const bool finite = std::isfinite(fit.objective + fit.plane.b + fit.dual->multipliers.sum());
  return finite ? std::move(fit) : noPlane(Status::IterationLimit);
}

}  // namespace hyperplane
