// The support vector machine: minimise ½‖w‖² + C·Σ max(0, 1 - y·f(x)), with b not penalised.
// svm/bands.hpp finds the rows that matter, svm/active_set.hpp solves for them exactly, and
// svm/certificate.hpp proves the result on all rows.

#include "solvers/svm.hpp"

#include <cmath>

#include "solvers/centring.hpp"
#include "solvers/far_rows.hpp"
#include "solvers/svm/bands.hpp"
#include "solvers/svm/certificate.hpp"

namespace hyperplane {

namespace {

Fit fitOf(const Dataset& data, double lean, double C, const svm::Solution& solution,
          const Vector& scores) {
  const auto noPlane = [&](Status status) {
    return Fit{
        .plane = {Vector::Zero(data.features())}, .status = status, .iterations = solution.steps};
  };
  if (solution.outcome == svm::Outcome::Inseparable) return noPlane(Status::NotSeparable);

  Fit fit = svm::certify(data, lean, C, solution, scores);
  const bool finite = std::isfinite(fit.objective + fit.plane.b + fit.dual->multipliers.sum());
  return finite ? std::move(fit) : noPlane(Status::IterationLimit);
}

Fit fitAllRows(const Dataset& data, const Options& options) {
  const double lean = data.y.sum() < 0 ? -1 : 1;
  Vector scores;
  svm::Solution solution = svm::solveByBands(data, lean, options.C, svm::Route::Quick, scores);
  Fit quick = fitOf(data, lean, options.C, solution, scores);
  if (quick.status != Status::IterationLimit || !solution.guessed) return quick;

  // On badly scaled data a rough guess can lead where rounding stalls the exact method.
  solution = svm::solveByBands(data, lean, options.C, svm::Route::Plain, scores);
  Fit plain = fitOf(data, lean, options.C, solution, scores);
  const bool better = plain.status != Status::IterationLimit || !quick.dual ||
                      (plain.dual && plain.objective < quick.objective);
  return better ? std::move(plain) : std::move(quick);
}

}  // namespace

Fit fitSvm(const Dataset& data, const Options& options) {
  const Centred centred(data);
  Fit fit = fitAllRows(centred.data(), options);
  allowForFarRows(fit, centred.data(), options,
                  {.fit = fitAllRows, .idleMargin = 1, .lostSize = 3e10});
  centred.restore(fit.plane);
  return fit;
}

}  // namespace hyperplane
