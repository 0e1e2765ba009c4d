// The support vector machine: minimise ½‖w‖² + C·Σ max(0, 1 - y·f(x)), with b not penalised.
// svm/bands.hpp finds the rows that matter, svm/active_set.hpp solves for them exactly, and
// svm/certificate.hpp proves the result on all rows.

#include "solvers/svm.hpp"

#include <cmath>

#include "solvers/centring.hpp"
#include "solvers/svm/bands.hpp"
#include "solvers/svm/certificate.hpp"

namespace hyperplane {

Fit fitSvm(const Dataset& data, const Options& options) {
  const Centred centred(data);
  const double lean = data.y.sum() < 0 ? -1 : 1;
  Vector scores;
  const svm::Solution solution = svm::solveByBands(centred.data(), lean, options.C, scores);
  const auto noPlane = [&](Status status) {
    return Fit{
        .plane = {Vector::Zero(data.features())}, .status = status, .iterations = solution.steps};
  };
  if (solution.outcome == svm::Outcome::Inseparable) return noPlane(Status::NotSeparable);

  Fit fit = svm::certify(centred.data(), lean, options.C, solution, scores);
  centred.restore(fit.plane);
  const bool finite = std::isfinite(fit.objective + fit.plane.b + fit.dual->multipliers.sum());
  return finite ? std::move(fit) : noPlane(Status::IterationLimit);
}

}  // namespace hyperplane
